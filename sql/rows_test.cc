#include "sql/rows.h"

#include <gtest/gtest.h>

#include "sql/testing.h"

namespace selfuzz::sql {
namespace {

// Each side is a list of the values of one column.
Gap gap_between_columns(const std::string& ours, const std::string& theirs, bool ordered,
                        Gap tolerated = Gap::none) {
  const auto rows = [](const std::string& cells) {
    return value_of("MAP(LIST(" + cells + R"(), RECORD("a", _)))");
  };
  const std::vector<size_t> tied(ordered ? 0 : rows(ours).size());
  return gap_between_rows(rows(ours), rows(theirs), tied,
                          [&](Gap gap) { return gap == tolerated; });
}

TEST(Rows, OrderCountsOnlyWhenAskedFor) {
  EXPECT_EQ(gap_between_columns("1, 2", "2, 1", false), Gap::none);
  EXPECT_EQ(gap_between_columns("1, 2", "2, 1", true), Gap::order);
}

TEST(Rows, DuplicatesCount) {
  EXPECT_EQ(gap_between_columns("1, 1, 2", "1, 2, 2", false), Gap::value);
  EXPECT_EQ(gap_between_columns("1, 1", "1", false), Gap::rows);
}

TEST(Rows, AToleratedGapHidesNoOther) {
  EXPECT_EQ(gap_between_columns("1.0, 2.0", "2, 1", false, Gap::scale), Gap::scale);
  EXPECT_EQ(gap_between_columns("1.0, 2.0", "2, 1", true, Gap::scale), Gap::order);
  EXPECT_EQ(gap_between_columns("1.0, NULL", "3, 1", false, Gap::scale), Gap::null);
}

TEST(Rows, FieldsMatchByName) {
  const auto gap = [](const char* theirs) {
    return gap_between_rows(value_of(R"(LIST(RECORD("a", 1, "b", 2)))"), value_of(theirs), {},
                            [](Gap) { return false; });
  };
  EXPECT_EQ(gap(R"(LIST(RECORD("b", 2, "a", 1)))"), Gap::none);
  EXPECT_EQ(gap(R"(LIST(RECORD("A", 1, "b", 2)))"), Gap::columns);
  EXPECT_EQ(gap(R"(LIST(RECORD("a", 1, "b", 2, "c", 3)))"), Gap::columns);
}

}  // namespace
}  // namespace selfuzz::sql
