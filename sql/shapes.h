// Programs whose SQL goes wrong in many ways, or only in whatever uses it, so that symptom and
// place would give one fault many names.
#pragma once

#include <string_view>

#include "sql/signature.h"

namespace selfuzz::sql {

// The one name of such a fault, or empty.
std::string_view shape_of(const Culprit& culprit);

// The same for a program that the hosts plan differently. With these named apart, knowing them
// hides no other difference between plans.
std::string_view planner_shape_of(const model::Node& program);

}  // namespace selfuzz::sql
