#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.h"
#include "model/syntax.h"

namespace selfuzz::model {

// Accepts any bytes. Fails with the compile-time error that a host must give. A tree that it
// returns is low enough to walk recursively; past that the code is "too large", which no host
// gives.
std::expected<Node, Error> parse(std::string_view source);

// Splits any bytes into token-like pieces and never fails, for edits to programs that do not parse.
// Whitespace lies between the spans; a comment or a whole text literal is one piece.
std::vector<Span> rough_tokens(std::string_view source);

}  // namespace selfuzz::model
