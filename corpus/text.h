// Small operations on text that the file formats share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Always at least one piece.
std::vector<std::string_view> split(std::string_view text, char separator);

// Less space, tab, CR and LF at both ends: SEL's whitespace and no other.
std::string_view trim(std::string_view text);

std::string_view without_bom(std::string_view text);

bool is_utf8(std::string_view text);

// The order in which one reproducer is better than another: shorter, then bytewise less.
inline bool shortlex_less(std::string_view a, std::string_view b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

// Throws std::runtime_error as `origin:line: cause`.
[[noreturn]] void fail_at(std::string_view origin, size_t line, std::string_view cause);

}  // namespace selfuzz::corpus
