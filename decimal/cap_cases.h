// Cases on either side of the caps of SPEC 6.4.
#pragma once

#include "decimal/operation.h"

namespace selfuzz::decimal {

// The cases that are cheap for a host come first; the rest count only at a `max_digits` of
// kMaxDigits.
size_t cap_case_count(size_t max_digits);
Step cap_case(size_t index);

}  // namespace selfuzz::decimal
