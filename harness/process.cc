#include "harness/process.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <stdexcept>

#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::harness {
namespace {

constexpr size_t kErrorsKept = 32 << 10;

// Whether any bytes came. Closes the pipe at its end.
bool append_from(Descriptor& pipe, std::string& text) {
  if (!pipe.is_open()) return false;
  char buffer[64 << 10];
  const ssize_t count = TEMP_FAILURE_RETRY(read(pipe.number(), buffer, sizeof buffer));
  if (count == 0) pipe.close();
  if (count > 0) text.append(buffer, count);
  return count > 0;
}

double cpu_seconds_in(const rusage& usage) {
  const auto seconds = [](const timeval& time) { return time.tv_sec + (time.tv_usec / 1e6); };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

}  // namespace

std::string Exit::text() const {
  if (signal == 0) return fmt::format("exit {}", code);
  const char* name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

Process::Process(const Command& command)
    : child_(spawn(command)), ended_(static_cast<int>(syscall(SYS_pidfd_open, child_.pid, 0))) {}

Process::~Process() { stop(); }

void Process::send(std::string_view bytes) {
  if (sent_ > input_.size() / 2) input_.erase(0, std::exchange(sent_, 0));
  input_ += bytes;
}

void Process::write_input() {
  if (unsent() > 0 && child_.input.writer.is_open()) {
    const ssize_t count = write(child_.input.writer.number(), input_.data() + sent_, unsent());
    if (count > 0) sent_ += count;
  }
  if (closing_ && unsent() == 0) child_.input.writer.close();
}

bool Process::read_output() {
  if (errors_.size() > 2 * kErrorsKept) errors_.erase(0, errors_.size() - kErrorsKept);
  const bool had_errors = append_from(child_.errors.reader, errors_);
  return append_from(child_.output.reader, output_) || had_errors;
}

bool Process::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, pid(), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

bool Process::pump(std::chrono::milliseconds timeout) {
  if (exit_) return read_output();
  write_input();
  pollfd waits[] = {{ended_.number(), POLLIN},
                    {child_.output.reader.number(), POLLIN},
                    {child_.errors.reader.number(), POLLIN},
                    {unsent() > 0 ? child_.input.writer.number() : -1, POLLOUT}};
  if (!ended_.is_open()) timeout = std::min(timeout, std::chrono::milliseconds(2));
  poll(waits, std::size(waits), static_cast<int>(timeout.count()));
  if (!read_output() && has_ended()) stop();
  return true;
}

const Exit& Process::stop() {
  if (exit_) return *exit_;
  // The child is not yet reaped, so its number still names our group and no other.
  kill(-pid(), SIGKILL);
  kill(pid(), SIGKILL);
  int status = 0;
  rusage usage{};
  TEMP_FAILURE_RETRY(wait4(pid(), &status, 0, &usage));
  return exit_.emplace(Exit{.code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                            .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                            .cpu_seconds = cpu_seconds_in(usage)});
}

std::string Completion::ending() const {
  switch (overrun) {
    case Overrun::time:
      return "out of time";
    case Overrun::memory:
      return "out of memory";
    case Overrun::output:
      return "too much output";
    case Overrun::none:
      break;
  }
  return exit.text();
}

Completion run_to_completion(const Command& command, std::string_view input, const Limits& limits) {
  Process process(command);
  process.send(input);
  process.close_input();
  Watchdog watchdog(process.pid(), limits);
  Overrun overrun = Overrun::none;
  while (overrun == Overrun::none && process.pump())
    overrun = watchdog.check(process.output().size());
  return {process.stop(), overrun, std::move(process.output()), std::move(process.errors()),
          watchdog.charged_seconds()};
}

std::string output_of(const Command& command, std::string_view input, const Limits& limits) {
  Completion done = run_to_completion(command, input, limits);
  if (!done.ok()) {
    throw std::runtime_error(describe_failure(fmt::format("a command failed ({})", done.ending()),
                                              command,
                                              done.errors.empty() ? done.output : done.errors));
  }
  return std::move(done.output);
}

double cpu_seconds_so_far() {
  rusage own{}, children{};
  getrusage(RUSAGE_SELF, &own);
  getrusage(RUSAGE_CHILDREN, &children);
  return cpu_seconds_in(own) + cpu_seconds_in(children);
}

std::string describe_failure(std::string_view problem, const Command& command,
                             std::string_view printed) {
  constexpr size_t kShown = 4000;
  if (printed.size() > kShown) printed.remove_prefix(printed.size() - kShown);
  std::string message = fmt::format("{}\n  $ {}", problem, command.text());
  for (const auto line : corpus::split(printed, '\n')) {
    if (!line.empty()) message += "\n  | " + corpus::printable(line);
  }
  return message;
}

}  // namespace selfuzz::harness
