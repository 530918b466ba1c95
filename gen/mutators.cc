#include "gen/mutators.h"

namespace selfuzz::gen {
namespace {

constexpr Mutator kMutators[] = {
    {"regenerate", 5, regenerate},
    {"odd-value", 5, plant_odd_value},
    {"failure", 2, plant_failure},
    {"two-faults", 4, plant_two_faults},
    {"write", 4, plant_write},
    {"literal", 4, nudge_literal},
    {"disguise", 2, disguise},
    {"wrap", 5, wrap},
    {"hoist", 1, hoist},
    {"operation", 4, swap_operation},
    {"arguments", 2, edit_arguments},
    {"rename", 2, rename},
    {"late-write", 4, write_afterwards},
    {"counter", 1, count_evaluations},
    {"side-store", 2, assign_in_passing},
    {"layout", 1, vary_layout, false},
    {"tokens", 2, edit_tokens, false},
    {"bytes", 1, edit_bytes, false},
    {"observe", 3, observe},
    {"context", 1, move_to_context},
    {"rewrite", 2, ask_for_rewrite},
    {"pump", 5, pump, true, kLadderBudget},
    {"chain", 3, chain, true, kLadderBudget},
    {"deepen", 3, deepen, true, kLadderBudget},
    {"enlarge", 3, enlarge, true, kLadderBudget},
    {"stretch", 2, stretch, true, kLadderBudget},
};

}  // namespace

std::span<const Mutator> mutators() { return kMutators; }

}  // namespace selfuzz::gen
