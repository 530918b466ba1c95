#include <fmt/core.h>

#include <stdexcept>

#include "corpus/formats.h"
#include "corpus/text.h"

namespace selfuzz::corpus {

std::vector<std::string> parse_selc(std::string_view text, std::string_view origin) {
  text = without_bom(text);
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::vector<std::string> programs;
  size_t number = 0;
  bool opened = false;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.starts_with("### ")) {
      if (line.contains('\r')) {
        fail_at(origin, number, "CR line endings, but CR is program text here; save with LF");
      }
      programs.emplace_back();
      opened = true;
    } else if (!programs.empty()) {
      if (!opened) programs.back() += '\n';
      programs.back() += line;
      opened = false;
    } else if (!trim(line).empty()) {
      fail_at(origin, number, "text before the first record, which must open with \"### \"");
    }
  }
  return programs;
}

bool fits_selc(std::string_view program) {
  return !program.starts_with("### ") && !program.contains("\n### ") && is_utf8(program);
}

std::string format_selc(std::span<const std::string> programs) {
  std::string text;
  size_t number = 0;
  for (const std::string& program : programs) {
    ++number;
    if (!fits_selc(program)) {
      throw std::runtime_error(fmt::format("the .selc format cannot carry program {}", number));
    }
    text += fmt::format("### {}\n{}\n", number, program);
  }
  return text;
}

}  // namespace selfuzz::corpus
