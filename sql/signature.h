#pragma once

#include <string>

#include "sql/comparison.h"
#include "sql/operands.h"

namespace selfuzz::sql {

// A program that differs while none of its parts does.
struct Culprit {
  const model::Node& program;
  const model::Node& focus;
  const Operands& operands;
  const Mismatch& mismatch;
  Dialect dialect;
};

// The name of its fault, such as "spaces at ???" or "rejected with 42804 at choice on postgresql".
std::string signature_of(const Culprit& culprit);

}  // namespace selfuzz::sql
