#include "gen/growth.h"

#include <gtest/gtest.h>

#include "gen/expression.h"

namespace selfuzz::gen {
namespace {

TEST(Growth, TriplesSizesAndLeavesSmallNumbers) {
  EXPECT_EQ(grown("N = 1000; LEFT(REPEAT(\"500\", N), 2)"),
            "N = 3000; LEFT(REPEAT(\"500\", N), 2)");
  EXPECT_EQ(grown("1 + 2"), std::nullopt);
}

TEST(Growth, KeepsANestBalanced) {
  const auto nest = [](size_t depth) {
    return repeated("ABS(", depth) + "1" + repeated(") + 2", depth);
  };
  EXPECT_EQ(grown(nest(15)), nest(18));
  EXPECT_EQ(grown(nest(100)), nest(300));
}

}  // namespace
}  // namespace selfuzz::gen
