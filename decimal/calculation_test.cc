#include "decimal/calculation.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

TEST(Calculations, CoverEveryOperationFormAndClass) {
  const Plan plan{.count = 2000, .wide = 20};
  std::set<std::string_view> names;
  std::set<std::string_view> classes;
  for (uint64_t i = 0; i < plan.count; ++i) {
    const Calculation calculation = calculation_at(plan, i);
    names.insert(calculation.name());
    classes.insert(calculation.operand_class);
    for (size_t step = 1; step < calculation.steps.size(); ++step) {
      ASSERT_EQ(calculation.steps[step].a, calculation.steps[step - 1].answer);
    }
  }
  EXPECT_EQ(names.size(), operations().size() + 3);
  EXPECT_EQ(classes.size(), kOperandClassCount + 2);
}

TEST(Calculations, ClimbToTheWidestAskedFor) {
  const Plan plan{.count = 200, .wide = 200, .max_digits = 5000};
  size_t widest = 0;
  for (uint64_t i = 100; i < plan.count; ++i) {
    widest = std::max(widest, calculation_at(plan, i).steps.front().a.size());
  }
  EXPECT_GT(widest, 2500);
  EXPECT_LE(widest, 5002);
}

TEST(Calculations, KeepFromCheckersWhatTheyCannotTake) {
  EXPECT_TRUE(suits_checkers({Operation::round, "1", "1000000"}));
  EXPECT_FALSE(suits_checkers({Operation::round, "1", "1000001"}));
  EXPECT_FALSE(suits_checkers({Operation::power, "1", "1"}));
  EXPECT_FALSE(suits_checkers({Operation::add, std::string(kMaxDigits + 1, '1'), "1"}));
}

}  // namespace
}  // namespace selfuzz::decimal
