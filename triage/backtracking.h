#pragma once

#include <string_view>

namespace selfuzz::triage {

// Whether a program matches a pattern on which a backtracking engine may take seconds. SPEC 7.8
// accepts polynomial ambiguity on purpose, so that time is no fault.
bool may_backtrack(std::string_view program);

}  // namespace selfuzz::triage
