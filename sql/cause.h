// Following a difference down to the innermost part of the program that has one. Only there can a
// caveat be held to the difference that it names, and two programs be seen to share a fault.
#pragma once

#include <string>
#include <string_view>

#include "sql/comparison.h"

namespace selfuzz::sql {

struct Cause {
  // If this is set, the difference is no fault.
  std::string_view excuse;
  // The innermost part, what is wrong with it, and the name of that fault.
  std::string source;
  Mismatch mismatch;
  std::string signature;
};

Cause find_cause(const Bench& bench, const Rule& rule, Mismatch mismatch);

}  // namespace selfuzz::sql
