#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.h"
#include "model/syntax.h"

namespace selfuzz::model {

enum class TokenKind : uint8_t {
  end,
  number,
  text,
  word,        // with `op` set if it spells an operator
  symbol,      // an operator; a minus sign is Op::subtract
  assignment,  // with `op` set for a compound form
  pipe,
  comma,
  semicolon,
  open_parenthesis,
  close_parenthesis,
  open_bracket,
  close_bracket,
  // An interpolated literal is its segments, with the tokens of a body between each two. Every
  // segment has the span and position of the whole literal.
  first_segment,
  middle_segment,
  last_segment,
  close_brace,  // ends each body
};

struct Token {
  TokenKind kind = TokenKind::end;
  Op op = Op::none;
  Position position;
  Span span;
  // A number's digits, a word in upper case, or the value of a text or a segment.
  std::string text;
};

// Accepts any bytes. The last token is `end`.
Result<std::vector<Token>> tokenize(std::string_view source);

}  // namespace selfuzz::model
