// Helpers for TEXT, which is held as valid UTF-8, and for bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace selfuzz::model {

// SEL's whitespace.
inline constexpr std::string_view kWhitespace = " \t\r\n";

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_hex_digit(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}
inline bool is_continuation_byte(char c) { return (c & 0xC0) == 0x80; }
// Whether TEXT can hold this code point.
inline bool is_scalar_value(int64_t c) {
  return (c >= 0 && c < 0xD800) || (c > 0xDFFF && c <= 0x10FFFF);
}

size_t count_code_points(std::string_view utf8);
// The byte offset after `count` code points, or the size if there are fewer.
size_t skip_code_points(std::string_view utf8, size_t count);
// As std::string_view::find, but in linear time.
size_t find_bytes(std::string_view hay, std::string_view needle, size_t from);

std::string repeated(std::string_view text, size_t count);
std::string ascii_upper(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string lower_hex(std::string_view bytes);

}  // namespace selfuzz::model
