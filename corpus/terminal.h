// Programs and host output are arbitrary bytes. These keep them text on a terminal and in a shell.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace selfuzz::corpus {

// One line that cannot move the cursor or hide text: control, invisible and direction-changing
// characters become \n, \t, \r or \u{...}, and bytes that are not UTF-8 become \xNN.
std::string printable(std::string_view bytes);

// printable(), cut in the middle to about `width` bytes, saying how much is left out.
std::string abbreviated(std::string_view bytes, size_t width = 200);

// One word for a POSIX shell.
std::string shell_quote(std::string_view word);

enum class Style : uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Palette {
  bool coloured = false;

  // Coloured on a terminal, unless NO_COLOR is set or TERM is dumb.
  static Palette of(std::FILE* stream);
  std::string paint(Style style, std::string_view text) const;
};

}  // namespace selfuzz::corpus
