#include "bench/ruler/summary.h"

#include <algorithm>
#include <numeric>

namespace selfuzz::ruler {
namespace {

Union union_of(const Report& report, const std::vector<size_t>& members) {
  Union result;
  for (const size_t at : members) result.subjects.push_back(report.subjects[at].subject.name);
  for (size_t fault = 0; fault < report.faults.size(); ++fault) {
    result.noticed += std::ranges::any_of(members, [&](size_t at) {
      return report.subjects[at].score->fates[fault].noticed_by.has_value();
    });
  }
  return result;
}

}  // namespace

Totals::Totals(const Measured& measured) {
  for (const Fate& fate : measured.score->fates) {
    if (!fate.noticed_by) continue;
    times.push_back(fate.seconds);
    if (measured.subject.is_campaign) ++by_recipe[measured.subject.entries[*fate.noticed_by].label];
  }
  std::ranges::sort(times);
}

size_t Totals::noticed_within(double seconds) const {
  return std::ranges::upper_bound(times, seconds) - times.begin();
}

double Totals::median_seconds() const {
  return times.empty() ? 0 : std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]);
}

std::vector<Union> unions_of(const Report& report) {
  std::vector<size_t> all(report.subjects.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<Union> unions;
  for (const size_t first : all) {
    for (size_t second = first + 1; second < all.size(); ++second) {
      unions.push_back(union_of(report, {first, second}));
    }
  }
  if (all.size() > 2) unions.push_back(union_of(report, all));
  return unions;
}

MissedLines::MissedLines(const Coverage& subject, const Coverage& suite) {
  for (const auto& line : suite.lines) {
    if (subject.lines.contains(line)) {
      ++shared;
    } else {
      by_file[line.first].push_back(line.second);
    }
  }
}

}  // namespace selfuzz::ruler
