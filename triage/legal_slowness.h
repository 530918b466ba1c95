#pragma once

#include "triage/verdict.h"

namespace selfuzz::triage {

// Whether a host may take far longer on a program than its modelled cost, and be right to: by
// polynomial backtracking, which SPEC 7.8 accepts; or, on a version that the model is not of, by
// schoolbook arithmetic or for want of today's caps.
bool may_be_slow(const Trial& trial);

}  // namespace selfuzz::triage
