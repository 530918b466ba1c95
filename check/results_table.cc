#include <fmt/core.h>

#include "check/results.h"
#include "corpus/table.h"

namespace selfuzz::check {
namespace {

using corpus::Style;

corpus::Cell cell_of(const LaneResults& lane, const std::string& host) {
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
  std::vector<std::vector<corpus::Cell>> rows = {{{"lane", Style::bold}}};
  for (const std::string& column : columns)
    rows[0].push_back({corpus::printable(column), Style::bold});
  for (const LaneResults& lane : results.lanes) {
    rows.push_back({{lane.lane, Style::bold}});
    for (const std::string& column : columns) rows.back().push_back(cell_of(lane, column));
  }
  std::string text = corpus::format_columns(rows, palette) + '\n';
  for (const std::string& line : results.left_out()) text += fmt::format("Left out: {}\n", line);
  return text + fmt::format("{}: {} ({:.1f} s, {:.1f} s of CPU time)\n",
                            verdict_line(results, palette), results.tally().text(), results.seconds,
                            results.cpu_seconds);
}

}  // namespace selfuzz::check
