#include "gen/shrink/runs.h"

#include <gtest/gtest.h>

#include "decimal/random.h"
#include "gen/expression.h"
#include "model/parser.h"

namespace selfuzz::gen::shrink {
namespace {

TEST(Runs, ALongRepeatIsWrittenShort) {
  EXPECT_EQ(compact("A" + repeated("[1]", 199) + " = 1"), "A«[1]»×199 = 1");
  EXPECT_EQ(compact("1 + 1"), std::nullopt);
}

TEST(Runs, ExpandingUndoesCompacting) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (int piece = 0; piece < 4; ++piece) {
      text +=
          repeated(random.pick({"a", "ab", "1", "é", "LEN(", ")", "aab", "€1"}), random.below(40));
    }
    if (const auto written = compact(text)) EXPECT_EQ(expand(*written), text) << *written;
  }
}

TEST(Runs, ExpandingRefusesBadMarksAndHugeCounts) {
  for (const char* bad : {"«a", "«a»×", "«a»×-1", "«abc»×4000000000"})
    EXPECT_EQ(expand(bad), std::nullopt);
}

TEST(Runs, TheSkeletonOfTooDeepANestParses) {
  const std::string deep = "COUNT(" + repeated("ABS((", 5'000) + "1" + repeated("))", 5'000) + ")";
  ASSERT_FALSE(model::parse(deep));
  const Skeleton skeleton(deep);
  EXPECT_LT(skeleton.text.size(), 50);
  EXPECT_TRUE(model::parse(skeleton.text));
  EXPECT_EQ(skeleton.in_whole(skeleton.text.size()), deep.size());
}

TEST(Runs, AFewBracketsAreCutWithTheLongUnitsThatCloseThem) {
  for (size_t levels = kLeastRunCount; levels < 30; ++levels) {
    const std::string nest = repeated("(", levels) + "0" + repeated("; A) .> TOP(_, 2)", levels);
    EXPECT_TRUE(model::parse(Skeleton(nest).text)) << nest;
  }
}

}  // namespace
}  // namespace selfuzz::gen::shrink
