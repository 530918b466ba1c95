#pragma once

#include "model/operand.h"
#include "model/syntax.h"

namespace selfuzz::model {

// Applies a binary operator that does not short-circuit. What is the fault of neither operand is
// reported at `position`.
Result<Value> apply(Op op, const Operand& left, const Operand& right, Position position,
                    Meter& meter);

}  // namespace selfuzz::model
