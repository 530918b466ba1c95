#include "harness/spawn.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "harness/signals_blocked.h"

namespace selfuzz::harness {
namespace {

// Everything that the child needs, made beforehand: it shares our memory, and may not allocate.
struct ExecPlan {
  explicit ExecPlan(const Command& command) : command(command) {
    const std::string& name = command.arguments.at(0);
    program = name.contains('/') ? name : find_program(name).string();
    if (program.empty()) throw std::runtime_error(fmt::format("{} is not on PATH", name));
    for (const auto& argument : command.arguments) arguments.push_back(argument.c_str());
    arguments.push_back(nullptr);
    for (const auto& setting : command.environment) environment.push_back(setting.c_str());
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
      const std::string_view setting = *inherited;
      const auto overrides = [key = setting.substr(0, setting.find('=') + 1)](const auto& ours) {
        return ours.starts_with(key);
      };
      if (std::ranges::none_of(command.environment, overrides)) environment.push_back(*inherited);
    }
    environment.push_back(nullptr);
  }

  const Command& command;
  std::string program;
  std::vector<const char*> arguments, environment;
  volatile int error = 0;
};

// Signal-driven input and output, with SIGKILL as the signal and the caller's group as its target.
bool kill_group_on_hangup(const Descriptor& end) {
  return fcntl(end.number(), F_SETOWN, -getpid()) == 0 &&
         fcntl(end.number(), F_SETSIG, SIGKILL) == 0 && fcntl(end.number(), F_SETFL, O_ASYNC) == 0;
}

bool set_limit(int resource, rlim_t bytes) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

[[noreturn]] void become(ExecPlan& plan, const Child& child) {
  const Command& command = plan.command;
  if (setpgid(0, 0) == 0 && kill_group_on_hangup(child.lifeline.reader) &&
      kill_group_on_hangup(child.lifeline.writer) &&
      dup2(child.input.reader.number(), STDIN_FILENO) >= 0 &&
      dup2(child.output.writer.number(), STDOUT_FILENO) >= 0 &&
      dup2(child.errors.writer.number(), STDERR_FILENO) >= 0 && set_limit(RLIMIT_CORE, 0) &&
      (command.address_space == 0 || set_limit(RLIMIT_AS, command.address_space)) &&
      (command.folder.empty() || chdir(command.folder.c_str()) == 0)) {
    // A container may refuse this, which costs only that sameness.
    if (command.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
    // Libraries leave descriptors inheritable; a kernel without this call merely leaks them.
    syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, 0);
    // The raw call, because a sanitizer's wrapper would forget the parent's handlers too.
    const uint64_t zeros[4] = {};
    for (int signal = 1; signal < NSIG; ++signal)
      syscall(SYS_rt_sigaction, signal, zeros, nullptr, sizeof zeros[0]);
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, zeros, nullptr, sizeof zeros[0]);
    execve(plan.program.c_str(), const_cast<char**>(plan.arguments.data()),
           const_cast<char**>(plan.environment.data()));
  }
  plan.error = errno;
  _exit(127);
}

// posix_spawn cannot tie the lifeline before the program starts, and fork copies our page tables.
[[gnu::noinline]] pid_t fork_and_exec(ExecPlan& plan, const Child& child) {
  const pid_t pid = vfork();          // NOLINT(*vfork, bugprone-unsafe-functions)
  if (pid == 0) become(plan, child);  // NOLINT(*Vfork)
  if (pid < 0) plan.error = errno;
  return pid;
}

// Keeps a pipe clear of the standard descriptors, which are free if we were started without them.
Descriptor above_standard(Descriptor end) {
  if (end.number() > STDERR_FILENO) return end;
  return Descriptor(fcntl(end.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

}  // namespace

Pipe::Pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  reader = above_standard(Descriptor(ends[0]));
  writer = above_standard(Descriptor(ends[1]));
}

Child spawn(const Command& command) {
  ExecPlan plan(command);
  Child child;
  {
    const SignalsBlocked blocked;
    child.pid = fork_and_exec(plan, child);
    if (child.pid > 0 && plan.error != 0) waitpid(child.pid, nullptr, 0);
  }
  if (plan.error != 0)
    throw std::system_error(plan.error, std::generic_category(), "cannot start " + command.text());
  child.output.writer.close();
  child.errors.writer.close();
  for (const auto* end : {&child.input.writer, &child.output.reader, &child.errors.reader})
    fcntl(end->number(), F_SETFL, O_NONBLOCK);
  return child;
}

}  // namespace selfuzz::harness
