// The figures that both forms of the report give.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/ruler/report.h"

namespace selfuzz::ruler {

inline constexpr int kCheckpointSeconds[] = {1, 3, 10};

struct Totals {
  explicit Totals(const Measured& measured);

  size_t noticed() const { return times.size(); }
  size_t noticed_within(double seconds) const;
  // Over the noticed faults; 0 if there is none.
  double median_seconds() const;

  // The charge at which each noticed fault fell, in ascending order.
  std::vector<double> times;
  // For a campaign: the faults that each recipe was first to notice.
  std::map<std::string, size_t> by_recipe;
};

struct Union {
  std::vector<std::string> subjects;
  size_t noticed = 0;
};

// Of each two subjects, then of all.
std::vector<Union> unions_of(const Report& report);

// The lines that the suite covers and the subject does not, by file.
struct MissedLines {
  MissedLines(const Coverage& subject, const Coverage& suite);

  std::map<std::string, std::vector<size_t>> by_file;
  // The number of the suite's lines that it does cover.
  size_t shared = 0;
};

}  // namespace selfuzz::ruler
