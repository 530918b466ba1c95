#include "check/decimal_check.h"

#include <gmock/gmock.h>

#include "harness/planted_host.h"
#include "harness/planted_oracle.h"

namespace selfuzz::check {
namespace {

using decimal::Operation;

// Under a second on the Python host.
constexpr decimal::Plan kShortPlan{.count = 600};

TEST(DecimalCheck, TheOraclesAgree) {
  const DecimalReport report = check_decimals({.count = 30'000, .wide = 200}, nullptr);
  EXPECT_TRUE(report.passed()) << report.text();
  EXPECT_EQ(report.cases, 30'000);
}

struct PlantedDecimalFault {
  std::string name;
  std::string before;
  std::string after;
  std::string operation;
  std::string symptom;
};

std::ostream& operator<<(std::ostream& stream, const PlantedDecimalFault& fault) {
  return stream << fault.name;
}

class FaultInTheHost : public testing::TestWithParam<PlantedDecimalFault> {};

TEST_P(FaultInTheHost, IsBlamedOnThatHost) {
  const PlantedDecimalFault& fault = GetParam();
  const harness::PlantedHost host({{"decimal.py", fault.before, fault.after}});
  harness::Roster roster({.hosts = {host.host_option()}});
  const DecimalReport report = check_decimals(kShortPlan, &roster);
  EXPECT_TRUE(report.mismatches.contains({"planted", fault.operation, fault.symptom}))
      << report.text();
  for (const auto& [kind, mismatch] : report.mismatches) EXPECT_EQ(kind.suspect, "planted");
  EXPECT_TRUE(report.oracle_faults.empty());
}

INSTANTIATE_TEST_SUITE_P(Decimal, FaultInTheHost,
                         testing::ValuesIn(std::vector<PlantedDecimalFault>{
                             {"RoundsATieDown", "2 * r >= p", "2 * r > p", "round", "wrong value"},
                             {"DividesATieDown", "2 * r >= D", "2 * r > D", "/", "wrong value"},
                             {"LosesACarryOutOfAWord",
                              "a.neg == b.neg:\n        return guard(make(a.neg, A + B,",
                              "a.neg == b.neg:\n        return guard(make(a.neg, (A + B) % 2**64 "
                              "if max(A, B) < 2**64 else A + B,",
                              "+", "wrong value"},
                             {"KeepsTheSignOfZero", "bool(neg and digits), digits",
                              "bool(neg), digits", "/", "not canonical"},
                             {"SignsARemainderByBoth", "make(a.neg, divmod",
                              "make(a.neg != b.neg, divmod", "%", "wrong sign"},
                             {"KeepsAnExactQuotientsZeros", "while scale > 0 and digits % 10",
                              "while scale > 1 and digits % 10", "/", "wrong scale"},
                             {"LosesAPosition", "'modulo by zero', pos", "'modulo by zero', None",
                              "%", "wrong error position"},
                         }),
                         [](const auto& test) { return test.param.name; });

TEST(DecimalCheck, AFaultInThePythonOracleBlamesNoHost) {
  const harness::PlantedOracle planted("MAX_PREC, ROUND_HALF_UP",
                                       "MAX_PREC, decimal.ROUND_HALF_EVEN");
  harness::Roster roster({.hosts = {"python"}});
  DecimalCheck check(&roster, planted.script());
  for (uint64_t i = 0; i < kShortPlan.count; ++i) check.add(calculation_at(kShortPlan, i));
  const DecimalReport report = check.finish();
  EXPECT_THAT(report.oracle_faults, testing::Contains(testing::Key(Operation::divide)));
  EXPECT_TRUE(report.mismatches.empty()) << report.text();
  EXPECT_FALSE(report.passed());
}

TEST(DecimalCheck, AFaultInTheBoostOracleBlamesNoHost) {
  harness::Roster roster({.hosts = {"python"}});
  DecimalCheck check(&roster);
  for (uint64_t i = 0; i < kShortPlan.count; ++i) {
    decimal::Calculation calculation = calculation_at(kShortPlan, i);
    decimal::Step& last = calculation.steps.back();
    if (last.operation == Operation::floor) last.answer = answer(Operation::trunc, last.a, last.b);
    check.add(std::move(calculation));
  }
  const DecimalReport report = check.finish();
  EXPECT_THAT(report.oracle_faults, testing::ElementsAre(testing::Key(Operation::floor)));
  EXPECT_TRUE(report.mismatches.empty()) << report.text();
}

}  // namespace
}  // namespace selfuzz::check
