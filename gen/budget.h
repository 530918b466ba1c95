// What the model may spend on one program, in its cost units; a program that needs more is dropped.
// A recipe with more than the ordinary budget is a ladder.
#pragma once

#include <cstdint>

#include "model/opinion.h"

namespace selfuzz::gen {

inline constexpr uint64_t kOrdinaryBudget = 50'000;
inline constexpr uint64_t kLadderBudget = 150'000;
inline constexpr uint64_t kSizeBudget = 1'000'000;
inline constexpr uint64_t kCapBudget = model::kDefaultBudget;

}  // namespace selfuzz::gen
