#include "bench/ruler/judge.h"

#include "harness/runtimes.h"

namespace selfuzz::ruler {

Judge::Judge(std::span<const Fault> faults)
    : faults_(faults), unplanted_(harness::launch_adapter("python")) {}

std::unique_ptr<harness::Adapter> Judge::start(size_t fault) {
  return planted_.try_emplace(fault, faults_[fault]).first->second.start();
}

bool Judge::notices(const Entry& entry, size_t fault) {
  const std::span request(&entry.request, 1);
  const harness::Answer clean =
      ask(unplanted_, request, {.alone = true, .patience = kMostSecondsPerProgram}).front();
  if (clean.status != harness::Status::answered) return false;
  const auto host = start(fault);
  // Some faults in every set loop for ever, and the usual deadline would double the judge's time.
  const harness::RunOptions options{.patience = 0.3 + (10 * clean.seconds)};
  return entry.exposes(clean.line, host ? ask(*host, request, options).front().line : "!CRASH");
}

std::optional<size_t> Judge::first_to_notice(std::span<const Entry> entries,
                                             std::span<const std::optional<std::string>> clean,
                                             size_t fault) {
  const auto host = start(fault);
  for (size_t at = 0; at < entries.size(); ++at) {
    if (!clean[at]) continue;
    const Entry& entry = entries[at];
    const bool suspect =
        !host || entry.exposes(*clean[at], ask(*host, {&entry.request, 1}).front().line);
    if (suspect && notices(entry, fault)) return at;
  }
  return std::nullopt;
}

}  // namespace selfuzz::ruler
