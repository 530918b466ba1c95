#pragma once

#include "triage/features.h"

namespace selfuzz::triage {

// Traits of how a program is put together. Hosts choose their fast paths by these, so they tell
// apart the many faults that one pair of builtins can have.
void add_structure(const gen::shrink::Subject& subject, const gen::shrink::Site& site,
                   Features& features);
bool is_structural(std::string_view feature);

}  // namespace selfuzz::triage
