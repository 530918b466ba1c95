#include "triage/traits.h"

#include <algorithm>

#include "corpus/text.h"

namespace selfuzz::triage {
namespace {

void add_number_traits(std::string_view text, Features& features) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  const std::string_view whole = text.substr(0, text.find('.'));
  if (whole.empty() || text.find_first_not_of("0123456789.") != std::string_view::npos) return;
  if (negative) features.emplace("negative");
  if (text == "0") features.emplace("zero");
  if (whole.size() < text.size()) features.emplace("fraction");
  if (whole.size() > 1 && whole.starts_with('0')) features.emplace("leading zero");
  // Three digits can count past a depth limit, and ten past a 32-bit word.
  if (whole.size() >= 3) features.emplace("large");
  if (text.size() >= 10) features.emplace("many digits");
}

const char* name_of_metacharacter(char byte, char before) {
  switch (byte) {
    case '(':
      return "regex group";
    case '|':
      return "regex alternation";
    case '*':
    case '+':
      return "regex loop";
    case '?':
      return before == '('                               ? "regex (?"
             : std::string_view("*+?}").contains(before) ? "regex lazy"
                                                         : "regex loop";
    case '{':
      return "regex count";
    case '^':
    case '$':
      return "regex anchor";
    case '.':
      return "regex .";
    default:
      return nullptr;
  }
}

}  // namespace

void add_character_traits(std::string_view text, Features& features) {
  const auto any = [&](uint8_t low, uint8_t high) {
    return std::ranges::any_of(text, [&](uint8_t byte) { return low <= byte && byte <= high; });
  };
  if (any(0x80, 0xFF)) features.emplace("non-ASCII");
  if (any(0xF0, 0xFF)) features.emplace("astral");
  if (any(0x00, 0x1F) || any(0x7F, 0x7F)) features.emplace("control character");
}

void add_value_traits(const model::Value& value, Features& features) {
  const std::string_view scalar = value.scalar();
  if (value.is_null()) features.emplace("null");
  if (value.kind() == model::Kind::boolean) features.emplace("bool");
  if (value.kind() == model::Kind::bin) {
    features.emplace("binary");
    if (!corpus::is_utf8(scalar)) features.emplace("invalid UTF-8");
  }
  if (value.kind() == model::Kind::text) {
    if (scalar.empty()) features.emplace("empty");
    add_number_traits(scalar, features);
    add_character_traits(scalar, features);
  }
  for (size_t at = 0; at < value.size(); ++at) add_value_traits(value.child(at), features);
}

void add_pattern_traits(std::string_view pattern, Features& features) {
  add_character_traits(pattern, features);
  bool in_class = false;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const char byte = pattern[at];
    if (byte == '\\' && ++at < pattern.size()) {
      const bool is_letter = std::isalpha(static_cast<uint8_t>(pattern[at])) != 0;
      const bool is_class = std::string_view("dDwWsS").contains(pattern[at]);
      features.emplace(is_class    ? "regex class escape"
                       : is_letter ? std::string("regex \\") + pattern[at]
                                   : "regex escape");
    } else if (byte == '[') {
      features.emplace(in_class ? "regex nested bracket" : "regex class");
      in_class = true;
    } else if (in_class) {
      if (byte == '-') features.emplace("regex range");
      in_class = byte != ']';
    } else if (byte == '|' && (at == 0 || at + 1 == pattern.size() || pattern[at - 1] == '(' ||
                               pattern[at + 1] == ')')) {
      // An empty branch is another way to write `?`.
      features.emplace("regex loop");
    } else if (const char* name = name_of_metacharacter(byte, at == 0 ? ' ' : pattern[at - 1])) {
      features.emplace(name);
    }
  }
}

void add_literal_traits(std::string_view token, Features& features) {
  if (token.contains('\\')) features.emplace("escape");
  if (token.contains('{')) features.emplace("brace");
  if (token.size() < 2 || token.back() != token.front()) features.emplace("open literal");
}

}  // namespace selfuzz::triage
