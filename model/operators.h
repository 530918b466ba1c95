#pragma once

#include <span>
#include <string_view>

#include "model/roles.h"
#include "model/syntax.h"

namespace selfuzz::model {

// Rows of SPEC section 5 that the grammar treats specially.
inline constexpr int kPrimaryLevel = 1;
inline constexpr int kCoalesceLevel = 9;     // right-associative
inline constexpr int kComparisonLevel = 10;  // not associative
inline constexpr int kAssignmentLevel = 15;
inline constexpr int kListLevel = 16;
inline constexpr int kSequenceLevel = 17;

struct Operator {  // NOLINT(clang-analyzer-optin.performance.Padding): ordered for its table
  Op op;
  std::string_view spelling;
  // The row of SPEC section 5: a smaller level binds tighter.
  int level;
  Role operand;
  Role result;
};

// Every unary and binary operator.
std::span<const Operator> operators();
const Operator& describe(Op op);

// The level at which a node binds without parentheses: 1 for a primary, 17 for a sequence.
int level_of(const Node& node);

}  // namespace selfuzz::model
