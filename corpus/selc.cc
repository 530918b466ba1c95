#include <fmt/core.h>

#include <stdexcept>

#include "corpus/formats.h"
#include "corpus/lines.h"
#include "corpus/text.h"

namespace selfuzz::corpus {

std::vector<std::string> parse_selc(std::string_view text, std::string_view origin) {
  std::vector<std::string> programs;
  size_t number = 0;
  for (const std::string_view line : lines_of(text, origin, LineEnds::lf)) {
    ++number;
    if (line.starts_with("### ")) {
      refuse_cr(line, origin, number);
      programs.emplace_back();
    } else if (!programs.empty()) {
      programs.back().append(line).push_back('\n');
    } else if (!trim(line).empty()) {
      fail_at(origin, number, "text before the first record, which must open with \"### \"");
    }
  }
  for (std::string& program : programs) {
    // The end of its last line, then the one newline that the format removes.
    if (program.ends_with('\n')) program.pop_back();
    if (program.ends_with('\n')) program.pop_back();
  }
  return programs;
}

bool fits_selc(std::string_view program) {
  return !program.starts_with("### ") && !program.contains("\n### ") && is_utf8(program);
}

std::string format_selc_record(size_t number, std::string_view program) {
  if (!fits_selc(program)) {
    throw std::runtime_error(fmt::format("the .selc format cannot carry program {}", number));
  }
  return fmt::format("### {}\n{}\n{}", number, program, program.ends_with('\n') ? "\n" : "");
}

std::string format_selc(std::span<const std::string> programs) {
  std::string text;
  size_t number = 0;
  for (const std::string& program : programs) text += format_selc_record(++number, program);
  return text;
}

}  // namespace selfuzz::corpus
