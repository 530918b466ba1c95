#include "check/results.h"

#include <gmock/gmock.h>

namespace selfuzz::check {
namespace {

TEST(Results, AreGreenOnlyIfEverythingRanAndPassed) {
  Results results{.hosts = {"js", "php"}, .lanes = {{"docs", {{"js", "a"}, {"php", "a"}}}}};
  const auto verdict_after = [&](Outcome outcome) {
    results.lanes[0].results.push_back({"php", "b", outcome, "the reason"});
    EXPECT_EQ(format_table(results).contains("GREEN"), outcome == Outcome::passed);
    return results.verdict();
  };
  EXPECT_EQ(verdict_after(Outcome::passed), "green");
  Results narrowed = results;
  narrowed.narrowed = {"a lane"};
  EXPECT_EQ(narrowed.verdict(), "partial");
  EXPECT_EQ(verdict_after(Outcome::known), "known-faults");
  EXPECT_EQ(verdict_after(Outcome::left_out), "partial");
  EXPECT_EQ(verdict_after(Outcome::failed), "failed");
  EXPECT_THAT(format_table(results),
              testing::StartsWith("lane   js     php\n"
                                  "docs   1 ok   1 FAILED, 2 ok, 1 known, 1 left out\n\n"
                                  "Left out: docs on php: the reason\n"));
}

}  // namespace
}  // namespace selfuzz::check
