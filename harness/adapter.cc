#include "harness/adapter.h"

#include <algorithm>
#include <thread>

#include "harness/failure.h"

namespace selfuzz::harness {
namespace {

// Hosts' caches grow without bound. Even on the slowest to start, this costs about 1%.
constexpr uint64_t kRequestsPerProcess = 50'000;
constexpr size_t kQueuedBytes = 64 << 10;

// Waking us for each answer costs the host more than writing it does, so let answers pile up.
void nap(double expected_seconds) {
  constexpr double kShortest = 200e-6, kLongest = 5e-3;
  if (expected_seconds / 4 > kShortest)
    std::this_thread::sleep_for(
        std::chrono::duration<double>(std::min(expected_seconds / 4, kLongest)));
}

Answer stop_and_explain(Process& process, Overrun overrun) {
  const Exit exit = process.stop();
  process.pump();
  return failure_of({.exit = exit, .overrun = overrun, .errors = process.errors()});
}

}  // namespace

std::optional<std::string_view> Adapter::Connection::next_line() {
  std::string& output = process.output();
  const size_t end = output.find('\n', searched);
  if (end == std::string::npos) {
    output.erase(0, std::exchange(consumed, 0));
    searched = output.size();
    return std::nullopt;
  }
  const auto line = std::string_view(output).substr(consumed, end - consumed);
  consumed = searched = end + 1;
  return line;
}

Adapter::Adapter(Launch how) : Transport(std::move(how)) {
  connect(main_, /*forking=*/false);
  HostInfo& known = launch().info;
  HostInfo told = greeting_.info;
  told.takes_small_batches = true;
  told.name = known.name;
  if (told.version.empty()) told.version = known.version;
  if (told.origin.empty()) told.origin = known.origin;
  known = std::move(told);
}

void Adapter::restart() { main_.reset(); }

Adapter::Connection& Adapter::connect(std::unique_ptr<Connection>& slot, bool forking) {
  if (slot) return *slot;
  Command command = launch().command;
  if (forking) command.arguments.emplace_back("--fork");
  auto connection = std::make_unique<Connection>(command);
  Process& process = connection->process;
  Watchdog watchdog(process.pid(), kStartLimits);
  std::optional<std::string_view> line;
  while (!(line = connection->next_line())) {
    const bool running = process.pump();
    const Overrun overrun = watchdog.check(connection->unread());
    if (!running || overrun != Overrun::none)
      cannot_run(Completion{process.stop(), overrun}.ending(), command, process.errors());
  }
  const auto greeting = parse_greeting(*line);
  if (!greeting) cannot_run("no handshake", command, process.output() + process.errors());
  greeting_ = *greeting;
  process.errors().clear();
  slot = std::move(connection);
  return *slot;
}

void Adapter::answer(std::span<const Job> jobs, const RunOptions& options) {
  while (!jobs.empty()) {
    if (options.alone) {
      connect(solitary_, greeting_.forks);
      // One at a time, since a fork may yet fail after it has answered.
      jobs = jobs.subspan(converse(solitary_, jobs.first(1), options));
      if (!greeting_.forks) solitary_.reset();
    } else {
      const uint64_t left = kRequestsPerProcess - connect(main_, false).answered;
      jobs = jobs.subspan(converse(main_, jobs.first(std::min(jobs.size(), left)), options));
      if (main_ && main_->answered == kRequestsPerProcess) main_.reset();
    }
  }
}

size_t Adapter::converse(std::unique_ptr<Connection>& slot, std::span<const Job> jobs,
                         const RunOptions& options) {
  Connection& connection = *slot;
  Process& process = connection.process;
  const uint64_t first_number = connection.answered;
  size_t sent = 0;
  for (size_t index = 0; index < jobs.size(); ++index) {
    Answer& answer = *jobs[index].answer;
    const auto fail = [&](Answer failure) {
      answer = std::move(failure);
      slot.reset();
      return index + 1;
    };

    Watchdog watchdog(process.pid(), limits_for(allowance(*jobs[index].request), options));
    std::optional<std::string_view> line;
    for (bool first_wait = true; !(line = connection.next_line()); first_wait = false) {
      if (first_wait) nap((sent - index) * usual_seconds_);
      for (; sent < jobs.size() && process.unsent() < kQueuedBytes; ++sent)
        process.send(
            format_request(first_number + sent, *jobs[sent].request, options.all_coverage));
      const Overrun overrun = watchdog.check(connection.unread());
      if (overrun != Overrun::none || !process.pump())
        return fail(stop_and_explain(process, overrun));
    }

    auto parsed = parse_answer(*line, connection.answered++);
    if (!parsed) return fail(garbled_output(*line, process.errors()));
    answer = std::move(*parsed);
    if (!options.all_coverage) keep_new_features(answer.new_coverage);
    // Falls at once and rises slowly, so that one slow program does not make us oversleep.
    usual_seconds_ =
        std::min((usual_seconds_ * 1.05) + 1e-6, (usual_seconds_ + answer.seconds) / 2);
  }
  process.errors().clear();
  return jobs.size();
}

}  // namespace selfuzz::harness
