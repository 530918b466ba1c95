#pragma once

#include <cstdint>
#include <expected>
#include <vector>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

inline constexpr size_t kAmbiguityBudget = 16;
inline constexpr Refusal kOverBudget{"finite choices that multiply too far"};
inline constexpr Refusal kTooLarge{"a pattern that is too large to analyse"};

// The position automaton of SPEC 7.8, which points into the tree that it was built from.
struct Positions {
  struct Position {
    const Letters* letters = nullptr;  // null for the start
    // 0 outside every cycle. Each position of a loop's body lies on a path through that body, so
    // the cycles are exactly the outermost loops.
    uint32_t cycle = 0;
    std::vector<uint32_t> successors;
  };

  std::vector<Position> all;  // the start comes first
  size_t budget_spent = 0;    // on nullable choices
};

// Strips `pattern` of what the analysis ignores, then builds its automaton. Refuses an edge that
// is generated twice, a nullable choice inside a loop, and a pattern past the analysis's caps.
// The pattern must have passed check_loops. Adds the work done to `steps`.
std::expected<Positions, Refusal> build_positions(Term& pattern, uint64_t& steps);

}  // namespace selfuzz::model::regex
