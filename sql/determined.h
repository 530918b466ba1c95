// How much of a pipeline's answer holds whatever the order of the tables' rows, which SQL does not
// promise.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "model/syntax.h"
#include "model/value.h"

namespace selfuzz::sql {

struct Determined {
  bool count = true;
  bool multiset = true;
  // For each row of the answer. Rows of one rank may come in any order among themselves.
  std::vector<size_t> ranks;
};

// Runs the program again on the rows in many other orders. `answer` is its value on `tables`.
// Each order can only leave less determined, so it stops early once `enough` accepts the ranks.
Determined determined_part(const model::Node& program, const model::Value& tables,
                           const model::Value& answer,
                           const std::function<bool(std::span<const size_t>)>& enough = {});

}  // namespace selfuzz::sql
