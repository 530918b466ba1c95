#include "fuzz/frontier.h"

#include <gtest/gtest.h>

#include <map>

namespace selfuzz::fuzz {
namespace {

TEST(Frontier, FavoursLateAndShortProgramsButStarvesNone) {
  Frontier frontier;
  Random random(1);
  EXPECT_EQ(frontier.pick(random), nullptr);
  const std::string long_one(400, 'x');
  frontier.add("early", 100);
  frontier.add("later", 10'000);
  frontier.add(long_one, 10'000);
  std::map<std::string, int> picks;
  for (int round = 0; round < 1'000; ++round) ++picks[*frontier.pick(random)];
  EXPECT_GT(picks["later"], 3 * picks[long_one]);
  EXPECT_GT(picks[long_one], picks["early"]);
  EXPECT_GT(picks["early"], 10);
}

}  // namespace
}  // namespace selfuzz::fuzz
