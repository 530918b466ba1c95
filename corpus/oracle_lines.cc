#include "corpus/oracle_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "corpus/lines.h"
#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

bool is_run_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

bool is_digit_run(std::string_view text) { return is_run_of(text, "0123456789"); }

bool is_numeral(std::string_view text) {
  const auto parts = split(text.substr(text.starts_with('-') ? 1 : 0), '.');
  return parts.size() <= 2 && std::ranges::all_of(parts, is_digit_run);
}

bool is_thrown_code(std::string_view text) {
  constexpr std::string_view kStart = "THREW E_";
  return text.starts_with(kStart) &&
         is_run_of(text.substr(kStart.size()), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

void check_oracle_line(const OracleLine& line, std::string_view origin) {
  const auto require = [&](bool holds, std::string_view field, std::string_view expected) {
    if (holds) return;
    fail_at(origin, line.line, fmt::format("'{}' is not {}", abbreviated(field, 60), expected));
  };
  const auto is_among = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, line.operation) > 0;
  };
  const bool binary = is_among({"+", "-", "*", "/", "%", "cmp"});
  require(binary || is_among({"round", "floor", "ceil", "trunc"}), line.operation,
          "one of + - * / % cmp round floor ceil trunc");
  require(is_numeral(line.a), line.a, "a number such as -12.50");
  require(!binary || is_numeral(line.b), line.b, "a number such as -12.50");
  require(line.operation != "round" || is_digit_run(line.b), line.b, "a scale such as 2");
  require(is_numeral(line.want) || is_thrown_code(line.want), line.want,
          "a number, or THREW and an error code");
}

}  // namespace

std::vector<OracleLine> parse_oracle_lines(std::string_view text, std::string_view origin) {
  std::vector<OracleLine> lines;
  size_t number = 0;
  for (const std::string_view line : lines_of(text, origin, LineEnds::lf_crlf_or_cr)) {
    ++number;
    if (trim(line).empty()) continue;
    const auto fields = split(line, '|');
    if (fields.size() != 4) {
      fail_at(origin, number,
              fmt::format("expected the 4 fields op|a|b|want, found {}", fields.size()));
    }
    lines.push_back({trim(fields[0]), trim(fields[1]), trim(fields[2]), trim(fields[3]), number});
    check_oracle_line(lines.back(), origin);
  }
  if (lines.empty()) throw std::runtime_error(fmt::format("{}: no cases", origin));
  return lines;
}

void append_oracle_line(std::string& text, const OracleLine& line) {
  for (const std::string_view field : {line.operation, line.a, line.b}) {
    text += field;
    text += '|';
  }
  text += line.want;
  text += '\n';
}

}  // namespace selfuzz::corpus
