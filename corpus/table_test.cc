#include "corpus/table.h"

#include <gtest/gtest.h>

namespace selfuzz::corpus {
namespace {

TEST(Table, LinesUpColumnsWhateverTheirColour) {
  const std::vector<std::vector<Cell>> rows = {
      {{"a", Style::red}, {"b"}}, {{"long"}, {"c"}}, {{"d"}}};
  EXPECT_EQ(format_columns(rows), "a      b\nlong   c\nd\n");
  EXPECT_EQ(format_columns(rows, {true}), "\x1b[31ma\x1b[0m      b\nlong   c\nd\n");
}

}  // namespace
}  // namespace selfuzz::corpus
