// Regular expressions, with subjects derived from them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gen/builder.h"

namespace selfuzz::gen {

struct Pattern {
  std::string text;
  // Words that it is likely to match.
  std::vector<std::string> words;
};

// Well formed, though SEL may refuse it as ambiguous.
Pattern some_pattern(Builder& builder, int depth);
std::string some_quantifier(Random& random);
// One character changed, or some engine's private syntax put in.
std::string damaged_pattern(Random& random, std::string_view pattern);
// A word of the pattern, perhaps with something around it or slightly off.
std::string subject_for(Builder& builder, const Pattern& pattern);

Expression pattern_literal(std::string_view pattern);
Expression replacement_argument(Builder& builder);
Expression flags_argument(Builder& builder);

}  // namespace selfuzz::gen
