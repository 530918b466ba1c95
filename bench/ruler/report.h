#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/ruler/coverage.h"
#include "bench/ruler/replay.h"

namespace selfuzz::ruler {

struct Measured {
  Subject subject;
  std::optional<Score> score;
  std::optional<Coverage> coverage;
};

struct Report {
  // Empty if only coverage was measured.
  std::vector<Fault> faults;
  uint64_t fault_seed = 0;
  // At least one. The text lists the faults that the first does not notice.
  std::vector<Measured> subjects;
  // Of the suite's cheap cases, if coverage was measured.
  std::optional<Coverage> suite_coverage;
  bool lists_missed_lines = false;
};

std::string format_text(const Report& report);
// One object, which docs/ruler.md describes.
std::string format_json(const Report& report);

}  // namespace selfuzz::ruler
