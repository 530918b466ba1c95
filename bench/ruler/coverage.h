// The Python host's coverage, by replay: statements and branches in the functions where faults go.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "bench/ruler/subject.h"

namespace selfuzz::ruler {

struct Coverage {
  // The file and line at which a statement starts.
  std::set<std::pair<std::string, size_t>> lines;
  size_t all_lines = 0;
  // Each `if`, `for` and `while` has two: into its body, and past it.
  size_t branches = 0;
  size_t all_branches = 0;
};

Coverage measure_coverage(const Subject& subject);

}  // namespace selfuzz::ruler
