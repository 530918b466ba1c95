// Whether every translator says the same.
#pragma once

#include <optional>

#include "sql/translators.h"
#include "triage/examiner.h"

namespace selfuzz::sql {

// Empty if the hosts that were asked all answered, and alike. Otherwise it follows the trouble down
// to the innermost part that has any, and changes `rule` to that part.
std::optional<triage::Verdict> judge_translators(Translators& translators, Rule& rule,
                                                 const harness::Answers& answers,
                                                 const harness::RunOptions& options);

}  // namespace selfuzz::sql
