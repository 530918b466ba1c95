#include "harness/python_oracle.h"

#include <gmock/gmock.h>

#include "decimal/cap_cases.h"
#include "decimal/decimal.h"
#include "harness/planted_oracle.h"

namespace selfuzz::harness {
namespace {

using decimal::Operation;

TEST(PythonOracle, AnswersBatchAfterBatch) {
  PythonOracle oracle;
  const decimal::Step steps[] = {{Operation::divide, "2", "3"}, {Operation::add, "1e3", "1"}};
  for (int batch = 0; batch < 2; ++batch) {
    EXPECT_THAT(oracle.answers(steps), testing::ElementsAre("0.6666666667", "THREW E_NOT_NUM"));
    EXPECT_THAT(oracle.answers({}), testing::IsEmpty());
  }
}

TEST(PythonOracle, AgreesWithBoostAtTheCaps) {
  PythonOracle oracle;
  for (size_t i = 0; i < decimal::cap_case_count(decimal::kMaxDigits); ++i) {
    OracleFault both{decimal::cap_case(i)};
    both.python = oracle.answers({&both.step, 1}).front();
    EXPECT_TRUE(both.python == both.step.answer) << both.text();
  }
}

TEST(PythonOracle, ShowsWhyItEnded) {
  const PlantedOracle broken("return at_scale(x**exponent", "return misspelt(x**exponent");
  PythonOracle oracle(broken.script());
  const decimal::Step steps[] = {{Operation::power, "2", "3"}};
  EXPECT_THAT([&] { oracle.answers(steps); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("NameError")));
}

}  // namespace
}  // namespace selfuzz::harness
