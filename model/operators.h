#pragma once

#include <span>
#include <string_view>

#include "model/roles.h"
#include "model/syntax.h"

namespace selfuzz::model {

struct Operator {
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
