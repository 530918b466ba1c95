#pragma once

#include <set>
#include <string_view>

#include "model/meter.h"
#include "model/syntax.h"

namespace selfuzz::model {

// The variables that a program may read before it has definitely assigned them (SPEC section 8), as
// views into the tree. Fails with E_DEPTH where evaluating would.
Result<std::set<std::string_view>> dependencies(const Node& program, Meter& meter);

}  // namespace selfuzz::model
