// Upstream's decimal oracle format: `op|a|b|want`, one case a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Views of the text that it was read from.
struct OracleLine {
  // + - * / % cmp round floor ceil trunc
  std::string_view operation;
  std::string_view a;
  // The scale for round; unused for the last three.
  std::string_view b;
  // A number, or `THREW <CODE>`.
  std::string_view want;
  size_t line = 0;
};

// Skips blank lines. Throws std::runtime_error with `origin`, the line and the cause for a
// malformed line, and for a text with no case.
std::vector<OracleLine> parse_oracle_lines(std::string_view text, std::string_view origin);

void append_oracle_line(std::string& text, const OracleLine& line);

}  // namespace selfuzz::corpus
