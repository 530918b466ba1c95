#pragma once

#include <optional>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

// The two kinds of loop on which engines disagree (SPEC 7.8): one whose body can match nothing,
// and one with a capture that an iteration can skip.
std::optional<Refusal> check_loops(const Term& pattern);

}  // namespace selfuzz::model::regex
