#include "corpus/terminal.h"

#include <fmt/core.h>
#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <cstdlib>

namespace selfuzz::corpus {
namespace {

bool is_unseen(char32_t character) {
  constexpr std::pair<char32_t, char32_t> kRanges[] = {
      {0x00, 0x1F},     {0x7F, 0xA0},     {0xAD, 0xAD},     {0x61C, 0x61C},
      {0x1680, 0x1680}, {0x180E, 0x180E}, {0x2000, 0x200F}, {0x2028, 0x202F},
      {0x205F, 0x206F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}, {0xE0000, 0xE007F}};
  return std::ranges::any_of(
      kRanges, [&](auto range) { return range.first <= character && character <= range.second; });
}

void append_printable(std::string_view valid, std::string& text) {
  for (const auto* at = valid.begin(); at != valid.end();) {
    const auto* begin = at;
    const char32_t character = utf8::unchecked::next(at);
    if (!is_unseen(character)) {
      text.append(begin, at);
    } else if (const size_t index = std::u32string_view(U"\n\t\r").find(character); index < 3) {
      text += {'\\', "ntr"[index]};
    } else {
      text += fmt::format("\\u{{{:X}}}", static_cast<uint32_t>(character));
    }
  }
}

size_t start_of_character(std::string_view bytes, size_t at) {
  for (int step = 0; step < 3 && at > 0 && (bytes[at] & 0xC0) == 0x80; ++step) --at;
  return at;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  for (const auto* at = bytes.begin(); at != bytes.end();) {
    const auto* invalid = utf8::find_invalid(at, bytes.end());
    append_printable({at, invalid}, text);
    at = invalid;
    if (at != bytes.end()) text += fmt::format("\\x{:02X}", static_cast<unsigned char>(*at++));
  }
  return text;
}

std::string abbreviated(std::string_view bytes, size_t width) {
  if (bytes.size() <= width + 24) return printable(bytes);
  const size_t head = start_of_character(bytes, width * 2 / 3);
  const size_t tail = start_of_character(bytes, bytes.size() - 1 - width / 3);
  return fmt::format("{} …{} bytes… {}", printable(bytes.substr(0, head)), tail - head,
                     printable(bytes.substr(tail)));
}

std::string shell_quote(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_@%+:,./-";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + '\'';
}

Palette Palette::of(std::FILE* stream) {
  return {isatty(fileno(stream)) != 0 && environment("NO_COLOR").empty() &&
          environment("TERM") != "dumb"};
}

std::string Palette::paint(Style style, std::string_view text) const {
  if (!coloured) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

}  // namespace selfuzz::corpus
