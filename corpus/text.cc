#include "corpus/text.h"

#include <fmt/core.h>
#include <utf8.h>

#include <stdexcept>

namespace selfuzz::corpus {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t begin = text.find_first_not_of(kSpace);
  if (begin == std::string_view::npos) return {};
  return text.substr(begin, text.find_last_not_of(kSpace) + 1 - begin);
}

std::string_view without_bom(std::string_view text) {
  return utf8::starts_with_bom(text.begin(), text.end()) ? text.substr(3) : text;
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

void fail_at(std::string_view origin, size_t line, std::string_view cause) {
  throw std::runtime_error(fmt::format("{}:{}: {}", origin, line, cause));
}

}  // namespace selfuzz::corpus
