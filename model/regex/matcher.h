#pragma once

#include <optional>
#include <string_view>

#include "model/regex/automaton.h"
#include "model/regex/regex.h"

namespace selfuzz::model::regex {

// Regex::search. Choices still open are kept on the heap, at most one entry a step.
std::optional<Match> find_match(const Automaton& automaton, std::u32string_view subject,
                                size_t from, Steps& steps);

}  // namespace selfuzz::model::regex
