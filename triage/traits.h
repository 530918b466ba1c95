// The ways in which a value, a pattern or a literal is out of the ordinary, as features.
#pragma once

#include "model/value.h"
#include "triage/features.h"

namespace selfuzz::triage {

void add_value_traits(const model::Value& value, Features& features);
void add_character_traits(std::string_view text, Features& features);
void add_pattern_traits(std::string_view pattern, Features& features);
// Takes a text literal as it is written.
void add_literal_traits(std::string_view token, Features& features);

}  // namespace selfuzz::triage
