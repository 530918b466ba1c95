#include "harness/decimal_audit.h"

#include <gtest/gtest.h>

#include "harness/planted_oracle.h"

namespace selfuzz::harness {
namespace {

uint64_t operations_checked_in(std::string_view program) {
  DecimalAudit audit;
  audit.offer(program);
  audit.flush();
  EXPECT_EQ(audit.fault_count(), 0) << program;
  return audit.checked();
}

TEST(DecimalAudit, SeesTheOperationsThatRun) {
  EXPECT_EQ(operations_checked_in("A = 1.5; ROUND(-A * 3, 2.0) < \"007\""), 4);
  EXPECT_EQ(operations_checked_in("IF(TRUE, 1 / 3, 2 + 2)"), 1);
  EXPECT_EQ(operations_checked_in("MAP((1, 2, 3), _ % 2)"), 3);
  EXPECT_EQ(operations_checked_in("2 .> POWER(3)"), 1);
  EXPECT_EQ(operations_checked_in("A = 1; A + (A += 2; 5)"), 1);
}

TEST(DecimalAudit, LeavesOutWhatItCannotRead) {
  for (const char* program :
       {"2 .> POWER(3, _)", "(1, 2) + 1", "MIN(3, 2, 1)", "1 / 0", "1 +", "\"a\" & 1"}) {
    EXPECT_EQ(operations_checked_in(program), 0) << program;
  }
}

TEST(DecimalAudit, KeepsToItsBudget) {
  DecimalAudit audit({.one_program_in = 10, .operations_per_program = 2, .batch_size = 8});
  for (int i = 0; i < 100; ++i) audit.offer("1 + 2 + 3 + 4");
  EXPECT_EQ(audit.checked(), 16);
  audit.flush();
  EXPECT_EQ(audit.checked(), 20);
}

TEST(DecimalAudit, ReportsAFaultOnceForEachOperation) {
  const PlantedOracle planted("value(ROUND_FLOOR)", "value(ROUND_DOWN)");
  DecimalAudit audit({.one_program_in = 1}, planted.script());
  audit.offer("FLOOR(-1.5) + FLOOR(-2.5)");
  audit.flush();
  EXPECT_EQ(audit.fault_count(), 2);
  ASSERT_EQ(audit.faults().size(), 1);
  EXPECT_EQ(audit.faults().front().text(), "floor|-1.5|-1.5: Boost -2, Python -1");
}

}  // namespace
}  // namespace selfuzz::harness
