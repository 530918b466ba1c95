#pragma once

#include <cstdint>
#include <optional>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

// SPEC 7.8's five rules against exponential running time. The pattern must have passed
// check_loops. Adds the work done to `steps`.
std::optional<Refusal> check_ambiguity(Term pattern, uint64_t& steps);

}  // namespace selfuzz::model::regex
