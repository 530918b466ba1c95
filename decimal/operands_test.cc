#include "decimal/operands.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

std::set<std::string> answers_of(Operation operation, OperandClass operand_class) {
  Random random(1);
  std::set<std::string> answers;
  for (int i = 0; i < 5000; ++i) {
    const auto [a, b] = hard_pair(random, operation, operand_class);
    answers.insert(answer(operation, a, b));
  }
  return answers;
}

TEST(Operands, AreNumbersWithinTheWidth) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const Width width{random.pick<size_t>({1, 2, 5, 20, 80, 300})};
    const auto [a, b] =
        hard_pair(random, random.pick(operations()).operation, any_class(random), width);
    for (const std::string& operand : {a, b, hard_operand(random, any_class(random), width)}) {
      ASSERT_TRUE(Decimal::parse(operand)) << operand;
      ASSERT_LE(std::ranges::count_if(operand, ::isdigit), width.most) << operand;
    }
  }
}

TEST(Operands, ReachBoundariesAsResults) {
  using enum Operation;
  for (const Operation operation : {add, subtract, multiply, divide, round, ceil, power}) {
    EXPECT_TRUE(
        answers_of(operation, OperandClass::boundary_result).contains("9223372036854775808"))
        << describe(operation).name;
  }
}

TEST(Operands, DoWhatTheirClassSays) {
  using Answers = std::set<std::string>;
  EXPECT_EQ(answers_of(Operation::remainder, OperandClass::zero_divisor),
            Answers{"THREW E_DIV_ZERO"});
  EXPECT_EQ(answers_of(Operation::divide, OperandClass::rounds_to_zero), Answers{"0.0000000000"});
  EXPECT_TRUE(answers_of(Operation::compare, OperandClass::respelled).contains("0"));
  EXPECT_TRUE(answers_of(Operation::add, OperandClass::nines).contains("1" + std::string(19, '0')));
}

}  // namespace
}  // namespace selfuzz::decimal
