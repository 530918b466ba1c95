#include "check/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace selfuzz::check {

std::string Result::title() const {
  if (file.empty()) return corpus::printable(name);
  return corpus::printable(
      fmt::format("{} ({}{})", name, file, line == 0 ? "" : fmt::format(":{}", line)));
}

void Tally::add(const Result& result) {
  switch (result.outcome) {
    case Outcome::passed:
      passed += result.count;
      break;
    case Outcome::failed:
      failed += result.count;
      break;
    case Outcome::known:
      known += result.count;
      break;
    case Outcome::left_out:
      left_out += result.count;
      break;
  }
}

std::string Tally::text() const {
  std::vector<std::string> parts;
  for (const auto& [count, word] :
       {std::pair{failed, "FAILED"}, {passed, "ok"}, {known, "known"}, {left_out, "left out"}})
    if (count > 0) parts.push_back(fmt::format("{} {}", count, word));
  return parts.empty() ? "-" : fmt::to_string(fmt::join(parts, ", "));
}

Tally LaneResults::tally() const {
  Tally sum;
  for (const Result& result : results) sum.add(result);
  return sum;
}

Tally LaneResults::tally(std::string_view host) const {
  Tally sum;
  for (const Result& result : results)
    if (result.host == host) sum.add(result);
  return sum;
}

Tally Results::tally() const {
  Tally sum;
  for (const LaneResults& lane : lanes)
    for (const Result& result : lane.results) sum.add(result);
  return sum;
}

std::vector<std::string> Results::columns() const {
  std::vector<std::string> names = hosts;
  for (const LaneResults& lane : lanes)
    for (const Result& result : lane.results)
      if (!result.host.empty() && std::ranges::count(names, result.host) == 0)
        names.push_back(result.host);
  return names;
}

std::vector<std::string> Results::left_out() const {
  std::vector<std::string> lines = narrowed;
  for (const LaneResults& lane : lanes) {
    std::map<std::string, std::vector<std::string>> hosts_by_reason;
    for (const Result& result : lane.results) {
      if (result.outcome != Outcome::left_out) continue;
      auto& names = hosts_by_reason[result.detail];
      if (!result.host.empty() && std::ranges::count(names, result.host) == 0)
        names.push_back(result.host);
    }
    for (const auto& [reason, names] : hosts_by_reason) {
      lines.push_back(fmt::format("{}{}{}: {}", lane.lane, names.empty() ? "" : " on ",
                                  fmt::join(names, ", "), reason));
    }
  }
  return lines;
}

std::string_view Results::verdict() const {
  const Tally sum = tally();
  if (sum.failed > 0) return "failed";
  if (sum.left_out > 0 || !narrowed.empty()) return "partial";
  return sum.known > 0 ? "known-faults" : "green";
}

}  // namespace selfuzz::check
