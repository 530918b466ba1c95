// Scanning text literals (SPEC 2.5 and 2.6), without looking at the tokens of their expressions.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/syntax.h"

namespace selfuzz::model {

// The one-letter escapes, and what each stands for.
inline constexpr std::string_view kEscapesWritten = R"(\"ntr{})";
inline constexpr std::string_view kEscapesMeant = "\\\"\n\t\r{}";

struct TextLiteral {
  Span span;
  // The text around the interpolations: one more than there are bodies.
  std::vector<std::string> segments;
  // What lies between each pair of braces.
  std::vector<Span> bodies;
};

struct ScanError {
  std::string_view code;
  uint32_t offset;
};

// Takes linear time over all the literals of one source, however deeply they nest.
class LiteralScanner {
 public:
  explicit LiteralScanner(std::string_view source) : source_(source) {}

  // The raw or quoted literal that starts at `begin`.
  std::expected<TextLiteral, ScanError> scan(uint32_t begin);
  // The offset of what closes the quote or brace at `open`. Escapes are not checked. A failure
  // names the innermost literal or interpolation left open.
  std::expected<uint32_t, ScanError> closer(uint32_t open);

 private:
  // Appends the meaning of the escape at `backslash`, and gives the offset after it.
  std::expected<uint32_t, ScanError> escape(uint32_t backslash, std::string& out) const;

  std::string_view source_;
  std::unordered_map<uint32_t, uint32_t> closing_braces_;
};

}  // namespace selfuzz::model
