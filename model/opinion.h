#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/session.h"

namespace selfuzz::model {

// Enough for any value at a cap to be built and measured a few times.
inline constexpr uint64_t kDefaultBudget = 20'000'000;

struct Opinion {
  // The batch line. Empty when the model abstains.
  std::optional<std::string> line;
  bool over_budget = false;
  // Compiling, running and dumping.
  uint64_t cost = 0;
  // Both as in Outcome.
  uint64_t bulk_cost = 0;
  bool refused_size = false;
  std::string_view custom;
};

// What a host must answer for a program, given its setup and observe directives. An observation is
// five fields with tabs between them:
//   the batch line
//   nulls=         N for each NULL and E for each empty list in the result, in dump order
//   variables=     the dump of the context after the run
//   dependencies=  the names, sorted and joined by commas, or the error line
//   again=         the batch line from a second run of the compiled program, in a new context
// A program that does not compile, or whose setup fails, has the error line alone.
Opinion opinion_of(std::string_view program, uint64_t budget = kDefaultBudget,
                   Observer* observer = nullptr);

}  // namespace selfuzz::model
