#pragma once

#include "triage/features.h"

namespace selfuzz::triage {

// Traits of how a program is put together. Hosts choose their fast paths by these, so they tell
// apart the many faults that one pair of builtins can have.
void add_structure(const gen::shrink::Subject& subject, const gen::shrink::Site& site,
                   Features& features);
// Whether a program has gained such a trait, and so may now meet a fault that it did not before.
bool opens_another_path(const Features& before, const Features& after);
bool is_structural(std::string_view feature);

}  // namespace selfuzz::triage
