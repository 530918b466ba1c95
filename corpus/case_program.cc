// A conformance case as one program.
#include <fmt/core.h>

#include <algorithm>

#include "corpus/formats.h"

namespace selfuzz::corpus {
namespace {

// The same program without comments and line breaks. A line break inside a literal is part of its
// value, so such a literal is written with escapes.
std::string on_one_line(std::string_view source) {
  std::string line;
  for (size_t at = 0; at < source.size(); ++at) {
    const char first = source[at];
    if (first == '#') {
      at = std::min(source.find('\n', at), source.size()) - 1;
    } else if (first != '"' && first != '\'') {
      line += first == '\n' ? ' ' : first;
    } else {
      std::string escaped;
      size_t end = at + 1;
      for (; end < source.size(); ++end) {
        const char byte = source[end];
        const bool raw = first == '\'';
        if (byte == first && !(raw && source.substr(end).starts_with("''"))) break;
        if (raw && std::string_view("\\\"{}").contains(byte)) escaped += '\\';
        escaped += byte == '\n' ? "\\n" : std::string(1, byte);
        if (raw && byte == '\'') ++end;
        if (!raw && byte == '\\' && ++end < source.size()) escaped += source[end];
      }
      const std::string_view literal = source.substr(at, end + 1 - at);
      line += literal.contains('\n') ? '"' + escaped + '"' : std::string(literal);
      at = end;
    }
  }
  return line;
}

}  // namespace

std::string program_of(const Case& test_case) {
  if (!test_case.setup || test_case.setup->empty()) return test_case.source;
  const std::string& setup = *test_case.setup;
  return fmt::format("#! setup {}\n{}", setup.contains('\n') ? on_one_line(setup) : setup,
                     test_case.source);
}

}  // namespace selfuzz::corpus
