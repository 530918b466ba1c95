#include "model/text.h"

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <cstring>

namespace selfuzz::model {

size_t count_code_points(std::string_view utf8) {
  return utf8.size() - std::ranges::count_if(utf8, is_continuation_byte);
}

size_t skip_code_points(std::string_view utf8, size_t count) {
  size_t at = 0;
  for (; count > 0 && at < utf8.size(); --count) {
    ++at;
    while (at < utf8.size() && is_continuation_byte(utf8[at])) ++at;
  }
  return at;
}

size_t find_bytes(std::string_view hay, std::string_view needle, size_t from) {
  if (from + needle.size() > hay.size()) return std::string_view::npos;
  const void* found = memmem(hay.data() + from, hay.size() - from, needle.data(), needle.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - hay.data();
}

std::string repeated(std::string_view text, size_t count) {
  const size_t size = text.size() * count;
  std::string result(text.substr(0, size));
  result.reserve(size);
  while (result.size() < size) result.append(result, 0, size - result.size());
  return result;
}

std::string ascii_upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
  return upper;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
  return lower;
}

std::string lower_hex(std::string_view bytes) {
  std::string hex(2 * bytes.size(), '0');
  boost::algorithm::hex_lower(bytes.begin(), bytes.end(), hex.begin());
  return hex;
}

}  // namespace selfuzz::model
