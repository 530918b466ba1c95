#include <gtest/gtest.h>

#include "decimal/decimal.h"
#include "decimal/operation.h"

namespace selfuzz::decimal {
namespace {

TEST(Arithmetic, FollowsTheSpecification) {
  using enum Operation;
  const Step steps[] = {
      {add, "2.50", "2.50", "5.00"},
      {subtract, "1.0", "1", "0.0"},
      {multiply, "-1.5", "0.0", "0.00"},
      {divide, "4.000", "2", "2"},
      {divide, "-2", "3", "-0.6666666667"},
      {divide, "1", "2048", "0.0004882813"},
      {divide, "-1", "30000000000", "0.0000000000"},
      {divide, "1", "-0.0", "THREW E_DIV_ZERO"},
      {remainder, "-5.5", "2", "-1.5"},
      {remainder, "5", "0", "THREW E_DIV_ZERO"},
      {compare, "5.00", "05", "0"},
      {compare, "-10", "-9.9", "-1"},
      {round, "-2.5", "0", "-3"},
      {round, "-0.04", "1", "0.0"},
      {round, "1", "-1", "THREW E_RANGE"},
      {floor, "-0.1", "", "-1"},
      {ceil, "-0.1", "", "0"},
      {power, "-1.50", "3", "-3.375000"},
      {power, "0.0", "0", "1"},
      {power, "100000000000000000000", "100000", "THREW E_RANGE"},
      {min, "1.0", "1", "1.0"},
      {canon, "100.0", "", "100"},
      {negate, "0.00", "", "0.00"},
  };
  for (const Step& step : steps) {
    EXPECT_EQ(answer(step.operation, step.a, step.b), step.answer)
        << step.a << ' ' << describe(step.operation).name << ' ' << step.b;
  }
}

// The widths run through each change of integer type.
TEST(Arithmetic, IsExactAtEveryWidth) {
  for (size_t width = 1; width < 170; ++width) {
    const std::string nines(width, '9');
    const std::string zeros(width, '0');
    const std::string square = nines.substr(1) + "8" + zeros.substr(1) + "1";
    EXPECT_EQ(answer(Operation::add, nines, nines), "1" + nines.substr(1) + "8");
    EXPECT_EQ(answer(Operation::multiply, nines, nines), square);
    EXPECT_EQ(answer(Operation::divide, square, nines), nines);
    EXPECT_EQ(answer(Operation::divide, nines, "-" + nines), "-1");
    EXPECT_EQ(answer(Operation::round, "0." + nines, "0"), "1");
    EXPECT_EQ(answer(Operation::round, nines + ".5", "0"), "1" + zeros);
  }
}

TEST(Arithmetic, RefusesACarryOverTheCap) {
  const Decimal largest = *Decimal::parse(std::string(kMaxDigits, '9') + ".5");
  EXPECT_EQ(ceil(largest).error(), Failure::kRange);
  EXPECT_EQ(floor(largest)->whole(), largest.whole());
}

}  // namespace
}  // namespace selfuzz::decimal
