#include "model/literals.h"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "model/text.h"

namespace selfuzz::model {
namespace {

std::unexpected<ScanError> scan_error(std::string_view code, uint32_t offset) {
  return std::unexpected(ScanError{code, offset});
}

}  // namespace

std::expected<TextLiteral, ScanError> LiteralScanner::scan(uint32_t begin) {
  const char quote = source_[begin];
  TextLiteral literal{.segments = std::vector<std::string>(1)};
  for (uint32_t at = begin + 1; at < source_.size();) {
    const char c = source_[at];
    if (quote == '\'' && source_.substr(at).starts_with("''")) {
      literal.segments.back() += c;
      at += 2;
    } else if (c == quote) {
      literal.span = {begin, at + 1};
      return literal;
    } else if (quote == '"' && c == '\\') {
      const auto next = escape(at, literal.segments.back());
      if (!next) return std::unexpected(next.error());
      at = *next;
    } else if (quote == '"' && c == '{') {
      const auto close = closer(at);
      if (!close) return std::unexpected(close.error());
      literal.bodies.push_back({at + 1, *close});
      literal.segments.emplace_back();
      at = *close + 1;
    } else {
      const auto may_be_special = [quote](char next) {
        return next == quote || next == '\\' || next == '{';
      };
      const auto* end = std::ranges::find_if(source_.substr(at + 1), may_be_special);
      literal.segments.back().append(source_.begin() + at, end);
      at = end - source_.begin();
    }
  }
  return scan_error("E_UNTERMINATED", begin);
}

std::expected<uint32_t, ScanError> LiteralScanner::closer(uint32_t open) {
  if (const auto known = closing_braces_.find(open); known != closing_braces_.end()) {
    return known->second;
  }
  std::vector<uint32_t> openers = {open};
  for (size_t at = open + 1; at < source_.size(); ++at) {
    const char inside = source_[openers.back()];
    const char c = source_[at];
    if (inside == '\'' ? source_.substr(at).starts_with("''") : inside == '"' && c == '\\') {
      ++at;
    } else if (c == (inside == '{' ? '}' : inside)) {
      if (openers.size() == 1) return at;
      if (inside == '{') closing_braces_.emplace(openers.back(), at);
      openers.pop_back();
    } else if (inside == '{' && c == '#') {
      at = std::min(source_.find('\n', at), source_.size());
    } else if (inside == '{' ? c == '{' || c == '"' || c == '\'' : inside == '"' && c == '{') {
      openers.push_back(at);
    }
  }
  // A brace directly inside another opens no interpolation, so the outer one is blamed.
  while (openers.size() > 1 && source_[openers.back()] == '{' &&
         source_[openers[openers.size() - 2]] == '{') {
    openers.pop_back();
  }
  return scan_error("E_UNTERMINATED", openers.back());
}

std::expected<uint32_t, ScanError> LiteralScanner::escape(uint32_t backslash,
                                                          std::string& out) const {
  const std::string_view rest = source_.substr(backslash + 1);
  if (rest.empty()) return scan_error("E_UNTERMINATED", backslash);
  if (const size_t simple = kEscapesWritten.find(rest[0]); simple != std::string_view::npos) {
    out += kEscapesMeant[simple];
    return backslash + 2;
  }
  if (!rest.starts_with("u{")) return scan_error("E_ESCAPE", backslash);
  const size_t close = rest.find('}');
  if (close == std::string_view::npos) return scan_error("E_UNTERMINATED", backslash);
  const std::string_view digits = rest.substr(2, close - 2);
  if (digits.empty() || digits.size() > 6 || !std::ranges::all_of(digits, is_hex_digit)) {
    return scan_error("E_ESCAPE", backslash);
  }
  uint32_t code_point = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), code_point, 16);
  if (!is_scalar_value(code_point)) return scan_error("E_RANGE", backslash);
  utf8::append(code_point, std::back_inserter(out));
  return backslash + close + 2;
}

}  // namespace selfuzz::model
