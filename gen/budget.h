// What the model may spend on one program, in its cost units; a program that needs more is dropped.
#pragma once

#include <cstdint>

#include "model/opinion.h"

namespace selfuzz::gen {

inline constexpr uint64_t kOrdinaryBudget = 50'000;
inline constexpr uint64_t kLadderBudget = 200'000;
inline constexpr uint64_t kSizeBudget = 1'000'000;
// A unit may be a child, which takes the model 120 bytes.
inline constexpr uint64_t kListCapBudget = 2'300'000;
inline constexpr uint64_t kCapBudget = model::kDefaultBudget;

constexpr bool is_ladder(uint64_t budget) { return budget > kOrdinaryBudget; }

// Earlier versions do schoolbook arithmetic on digit strings, which past this is slow and no fault.
inline constexpr size_t kSchoolbookDigits = 400;

}  // namespace selfuzz::gen
