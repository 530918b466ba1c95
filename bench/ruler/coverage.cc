#include "bench/ruler/coverage.h"

#include <nlohmann/json.hpp>

#include "bench/ruler/hosts.h"

namespace selfuzz::ruler {

Coverage measure_coverage(const Subject& subject) {
  InstrumentedHost host = InstrumentedHost::with_probes();
  std::vector<InstrumentedHost::Question> questions;
  questions.reserve(subject.entries.size());
  for (const Entry& entry : subject.entries) questions.push_back({&entry.request});
  Reach reached;
  for (InstrumentedHost::Reply& reply : host.ask(questions)) reached.merge(reply.reach);

  Coverage coverage;
  decltype(coverage.lines) all_lines;
  size_t number = 0;
  for (const auto& probe : nlohmann::json::parse(host.listing())) {
    const bool is_covered = reached.contains(number++);
    if (probe.at("is_branch")) {
      ++coverage.all_branches;
      coverage.branches += is_covered;
    } else {
      const auto line = all_lines.emplace(probe.at("file"), probe.at("line")).first;
      if (is_covered) coverage.lines.insert(*line);
    }
  }
  coverage.all_lines = all_lines.size();
  return coverage;
}

}  // namespace selfuzz::ruler
