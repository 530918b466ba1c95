#include "fuzz/feedback.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "gen/generator.h"

namespace selfuzz::fuzz {
namespace {

std::vector<uint32_t> coverage_of(std::string_view program) {
  Feedback feedback;
  feedback.measure(program, 50'000);
  return feedback.coverage();
}

TEST(Feedback, DependsOnTheProgramAlone) {
  const gen::Generator generator({});
  Random random(1);
  std::vector<std::pair<std::string, std::vector<uint32_t>>> measured;
  for (int round = 0; round < 1'500; ++round) {
    std::string program = generator.fresh(random);
    measured.emplace_back(program, coverage_of(program));
  }
  for (const auto& [program, coverage] : measured)
    ASSERT_EQ(coverage_of(program), coverage) << program;
}

TEST(Feedback, SeesClassesOfValuesAndNotValues) {
  CoverageMap reached;
  EXPECT_GT(reached.add(coverage_of("LEN(\"ab\")")), 20);
  EXPECT_EQ(reached.add(coverage_of("LEN(\"cd\")")), 0);
  EXPECT_GT(reached.add(coverage_of("LEN(\"12\")")), 0);
}

TEST(Feedback, KeepsHostsApartAndWithinBounds) {
  Random random(2);
  for (int round = 0; round < 1'000; ++round) {
    const harness::Answer answer{.new_coverage = {static_cast<uint32_t>(random.bits())}};
    const std::vector<uint32_t> points = host_points({answer, answer});
    EXPECT_NE(points.at(0), points.at(1));
    EXPECT_LT(std::ranges::max(points), kCoverageSpace);
  }
}

}  // namespace
}  // namespace selfuzz::fuzz
