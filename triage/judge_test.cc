#include "triage/judge.h"

#include <gtest/gtest.h>

namespace selfuzz::triage {
namespace {

// What is made of a lone host's time for a trivial program.
std::string pace_verdict(double seconds, double patience) {
  const harness::HostInfo host{.name = "host"};
  const Trial trial{
      "1", model::opinion_of("1"), {{harness::Status::answered, "t\"1\"", "", seconds}}};
  const auto verdict = judge_pace(
      trial, Pace(1), {.slow_seconds = kNotableSeconds, .patience = patience}, {&host, 1});
  if (!verdict) return "fine";
  return verdict->tentative ? "notable" : "slow";
}

TEST(Judge, PatienceRaisesTheTimesThatCountAsSlow) {
  EXPECT_EQ(pace_verdict(0.005, 1), "fine");
  EXPECT_EQ(pace_verdict(0.012, 1), "notable");
  EXPECT_EQ(pace_verdict(0.012, 2), "fine");
  EXPECT_EQ(pace_verdict(0.7, 1), "slow");
  EXPECT_EQ(pace_verdict(0.7, 2), "notable");
}

}  // namespace
}  // namespace selfuzz::triage
