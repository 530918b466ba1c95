#include "sql/cells.h"

#include <gtest/gtest.h>

#include "sql/testing.h"

namespace selfuzz::sql {
namespace {

TEST(Cells, EachGapHasItsName) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"2.50", R"("2.50")", "none"},
      {"TRUE", "1", "none"},
      {"NULL", "NULL", "none"},
      {"2.50", "2.5", "scale"},
      {"1/3", "0.3333", "rounding"},
      {"100000000000000000000", R"("1e20")", "rounding"},
      {"POWER(10, 6000) + 0.5", "POWER(10, 6000)", "rounding"},
      {"POWER(10, 6000) * 2", "POWER(10, 6000)", "value"},
      {"POWER(0.1, 6000)", "0", "rounding"},
      {"0", R"("-")", "value"},
      {"0", R"(".")", "value"},
      {"0", R"("e")", "value"},
      {"1", R"("1e")", "value"},
      {"1", R"("1-1")", "value"},
      {"1/3", "0.33", "value"},
      {"2147483647", "2147483648", "value"},
      {R"(TO_UTF8("a"))", R"("a")", "kind"},
      {"1", "TRUE", "kind"},
      {R"(" a\n")", R"("a")", "spaces"},
      {"FALSE", "NULL", "null"},
      {"NULL", R"("")", "null"},
      {"TRUE", "0", "value"},
      {"LIST(1)", "1", "value"},
  };
  for (const auto& [ours, theirs, name] : cases)
    EXPECT_EQ(name_of(gap_between(value_of(ours), value_of(theirs))), name)
        << ours << ", " << theirs;
}

}  // namespace
}  // namespace selfuzz::sql
