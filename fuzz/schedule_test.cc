#include "fuzz/schedule.h"

#include <gtest/gtest.h>

namespace selfuzz::fuzz {
namespace {

TEST(Schedule, SharesEffortByWeightWhateverAProgramCosts) {
  Schedule schedule({{1}, {3}});
  const uint64_t cost[] = {5'000, 100};
  double spent[2] = {};
  for (int round = 0; round < 20'000; ++round) {
    const size_t recipe = schedule.next();
    schedule.charge(recipe, cost[recipe]);
    spent[recipe] += cost[recipe];
  }
  // Neither pays, so the prior pulls the larger spender down a little.
  EXPECT_NEAR(spent[1] / spent[0], 2.5, 0.6);
}

TEST(Schedule, FavoursARecipeThatPaysButStarvesNone) {
  Schedule schedule({{1}, {1}});
  double turns[2] = {};
  for (int round = 0; round < 20'000; ++round) {
    const size_t recipe = schedule.next();
    schedule.charge(recipe, 100);
    if (recipe == 1) schedule.reward(recipe, 1);
    ++turns[recipe];
  }
  EXPECT_GT(turns[1], 1.5 * turns[0]);
  EXPECT_LE(turns[1], 4 * turns[0]);
}

}  // namespace
}  // namespace selfuzz::fuzz
