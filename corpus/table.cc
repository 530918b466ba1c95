#include "corpus/table.h"

#include <algorithm>

namespace selfuzz::corpus {

std::string format_columns(const std::vector<std::vector<Cell>>& rows, const Palette& palette) {
  constexpr size_t kGap = 3;
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], row[at].text.size());
  }
  std::string table;
  for (const auto& row : rows) {
    for (size_t at = 0; at < row.size(); ++at) {
      const auto& [text, style] = row[at];
      table += style ? palette.paint(*style, text) : text;
      if (at + 1 < row.size()) table.append(widths[at] - text.size() + kGap, ' ');
    }
    table += '\n';
  }
  return table;
}

}  // namespace selfuzz::corpus
