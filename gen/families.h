// Small, focused ways to make a program. Each returns the result expression, and leaves the
// statements before it in the builder.
#pragma once

#include <span>
#include <string_view>

#include "gen/budget.h"
#include "gen/builder.h"
#include "gen/registered.h"

namespace selfuzz::gen {

struct Family {
  std::string_view name;
  // Its share of the hosts' effort, before yield is counted.
  int weight;
  Expression (*make)(Builder& builder);
  // A builtin that it cannot do without.
  std::string_view needs;
  uint64_t budget = kOrdinaryBudget;
};

// Each is a `Registered<Family>` in gen/families/.
inline std::span<const Family> families() { return Registered<Family>::all(); }

bool is_available(const Family& family, const Vocabulary& vocabulary);
// An available family that is no ladder, chosen by weight.
const Family& ordinary_family(Builder& builder);

}  // namespace selfuzz::gen
