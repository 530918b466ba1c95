#include "fuzz/screen.h"

#include <gtest/gtest.h>

namespace selfuzz::fuzz {
namespace {

TEST(RecentPrograms, RefusesARepeat) {
  RecentPrograms recent;
  EXPECT_TRUE(recent.add("1"));
  EXPECT_TRUE(recent.add("2"));
  EXPECT_FALSE(recent.add("1"));
}

TEST(Screen, PassesRareProgramsMoreOftenThanCommonOnes) {
  Screen screen({false});
  Feedback feedback;
  Random random(1);
  feedback.measure("1 + 2", 1'000);
  for (int round = 0; round < 1'000; ++round) screen.count(feedback, 0);
  int common = 0;
  int rare = 0;
  for (int round = 0; round < 500; ++round) {
    feedback.measure("3 + 4", 1'000);
    common += screen.passes(feedback, 0, 100, random) ? 1 : 0;
    feedback.measure("SORT((2, 1))", 1'000);
    rare += screen.passes(feedback, 0, 100, random) ? 1 : 0;
  }
  EXPECT_GT(common, 0);
  EXPECT_GT(rare, common + 200);
}

}  // namespace
}  // namespace selfuzz::fuzz
