#include "check/decimal_programs.h"

#include <gtest/gtest.h>

namespace selfuzz::check {
namespace {

using decimal::Form;
using decimal::Operation;

TEST(DecimalPrograms, SendOperandsByEachRoute) {
  const decimal::Calculation difference{.steps = {{Operation::subtract, "1.0", "-02"}}};
  EXPECT_EQ(decimal_program(difference, Route::literal), "1.0 - (-02)");
  EXPECT_EQ(decimal_program(difference, Route::text), R"("1.0" - "-02")");
  EXPECT_EQ(decimal_program(difference, Route::variable), "N1 = 1.0; N2 = -02; N1 - N2");
  EXPECT_EQ(decimal_program(difference, Route::unfolded),
            R"(N = SPLIT("1.0 -02", " "); N[1] - N[2])");
}

TEST(DecimalPrograms, WriteEachForm) {
  const auto written = [](Form form, Operation second) {
    return decimal_program({form, "", {{Operation::add, "0", "2"}, {second, "2", "3"}}},
                           Route::literal);
  };
  EXPECT_EQ(written(Form::chain, Operation::multiply), "(0 + 2) * 3");
  EXPECT_EQ(written(Form::chain, Operation::round), "ROUND(0 + 2, 3)");
  EXPECT_EQ(written(Form::chain, Operation::negate), "-(0 + 2)");
  EXPECT_EQ(written(Form::compound, Operation::remainder), "X = 0; X += 2; X %= 3; X");
  EXPECT_EQ(written(Form::sum, Operation::add), "SUM((2, 3), _)");
}

}  // namespace
}  // namespace selfuzz::check
