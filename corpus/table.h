#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/terminal.h"

namespace selfuzz::corpus {

struct Cell {
  // Printable already.
  std::string text;
  std::optional<Style> style;
};

// A line for each row, with the columns lined up. A row may be shorter than the others.
std::string format_columns(const std::vector<std::vector<Cell>>& rows, const Palette& palette = {});

}  // namespace selfuzz::corpus
