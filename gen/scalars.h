// Scalars, as values and as literals.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gen/builder.h"

namespace selfuzz::gen {

std::string some_number(Builder& builder);
std::string some_text(Builder& builder);
// The same number in other digits, or one very near it.
std::string respelled_number(Random& random, std::string_view number);
// A part of a text, a text that holds it, or one that differs by a character.
std::string related_text(Builder& builder, std::string_view text);
// One character inserted, dropped, doubled or replaced. Keeps valid UTF-8 valid.
std::string edited_text(Random& random, std::string_view text, std::string_view character);
std::vector<std::string_view> characters_of(std::string_view text);

// A literal of a basic role other than list.
Expression scalar_literal(Builder& builder, model::Role role);
Expression bytes_literal(std::string_view bytes);
// Mostly at or beside 0 and `size`; sometimes too wide for a machine word, negative or fractional.
Expression count_near(Builder& builder, size_t size);

// Arguments with a syntax of their own; most are well formed.
Expression hex_argument(Builder& builder);
Expression base64_argument(Builder& builder);
Expression code_point_argument(Builder& builder);
Expression byte_list_argument(Builder& builder);
Expression direction_argument(Builder& builder);

}  // namespace selfuzz::gen
