// Seeded cases, with the Boost oracle's answers.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "decimal/operands.h"
#include "decimal/operation.h"

namespace selfuzz::decimal {

// How a program writes the steps.
enum class Form : uint8_t {
  single,
  chain,     // one nested expression
  compound,  // A += b; A *= c
  sum,       // SUM of the second operands; the first step adds to 0
};

// Each step takes the answer of the one before as its first operand. Only the last may fail.
struct Calculation {
  Form form = Form::single;
  // An OperandClass's name, "wide" or "cap".
  std::string_view operand_class;
  std::vector<Step> steps;

  // The operation of a single step, else "chain", "compound" or "sum".
  std::string_view name() const;
};

struct Plan {
  uint64_t seed = 1;
  uint64_t count = 2000;
  // How many of the cases, the last ones, are wide or at a cap.
  uint64_t wide = 0;
  // The wide cases climb to this width. Those that put kMaxDigits digits through a host's
  // arithmetic, which takes some hosts ten seconds each, are made only when it is kMaxDigits.
  size_t max_digits = 10'000;
  // Only single steps for which suits_checkers() holds.
  bool for_checkers = false;
};

// Whether upstream's checkers can take the step. They call a host's decimal core directly, so they
// do not expect an operand or a scale that the evaluator would have refused.
bool suits_checkers(const Step& step);

// The plan's case number `index`, from 0. It does not depend on the cases before it.
Calculation calculation_at(const Plan& plan, uint64_t index);

}  // namespace selfuzz::decimal
