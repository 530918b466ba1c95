#include <fmt/core.h>

#include <algorithm>

#include "check/results.h"

namespace selfuzz::check {
namespace {

using corpus::Style;

struct TableCell {
  std::string text;
  Style style = Style::bold;
};

TableCell cell_of(const LaneResults& lane, const std::string& host) {
  Tally tally = lane.tally(host);
  // What befell the whole lane shows wherever there is nothing else to show.
  if (const Tally whole = lane.tally(""); whole.failed + whole.left_out > 0) {
    if (whole.failed > 0) return {tally.text() == "-" ? "FAILED" : tally.text(), Style::red};
    if (tally.text() == "-") return {"left out", Style::yellow};
  }
  if (tally.failed > 0) return {tally.text(), Style::red};
  if (tally.known + tally.left_out > 0) return {tally.text(), Style::yellow};
  return {tally.text(), tally.passed > 0 ? Style::green : Style::dim};
}

std::string verdict_line(const Results& results, const corpus::Palette& palette) {
  const std::string_view verdict = results.verdict();
  if (verdict == "green") return palette.paint(Style::green, "ALL GREEN");
  if (verdict == "failed") return palette.paint(Style::red, "FAILED");
  return palette.paint(Style::yellow,
                       verdict == "partial" ? "PASSED, IN PART" : "PASSED, WITH KNOWN FAULTS");
}

}  // namespace

std::string format_table(const Results& results, const corpus::Palette& palette) {
  const std::vector<std::string> columns = results.columns();
  std::vector<std::vector<TableCell>> rows = {{{"lane"}}};
  for (const std::string& column : columns) rows[0].push_back({corpus::printable(column)});
  for (const LaneResults& lane : results.lanes) {
    rows.push_back({{lane.lane}});
    for (const std::string& column : columns) rows.back().push_back(cell_of(lane, column));
  }
  std::vector<size_t> widths(rows[0].size());
  for (const auto& row : rows)
    for (size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].text.size());

  std::string text;
  for (const auto& row : rows) {
    for (size_t at = 0; at < row.size(); ++at) {
      text += palette.paint(row[at].style, row[at].text);
      text += at + 1 == row.size() ? "\n" : std::string(widths[at] - row[at].text.size() + 3, ' ');
    }
  }
  text += '\n';
  for (const std::string& line : results.left_out()) text += fmt::format("Left out: {}\n", line);
  return text + fmt::format("{}: {} ({:.1f} s, {:.1f} s of CPU time)\n",
                            verdict_line(results, palette), results.tally().text(), results.seconds,
                            results.cpu_seconds);
}

}  // namespace selfuzz::check
