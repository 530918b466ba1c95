#pragma once

#include <string_view>
#include <vector>

#include "decimal/random.h"

namespace selfuzz::gen {

// The features that are switched on for one program. Most are off in most programs, so that those
// that are on meet each other densely (swarm testing). Shares are percentages.
struct Style {
  explicit Style(Random& random);

  // The few characters, field names and binder names that the program draws from.
  std::vector<std::string_view> alphabet;
  std::vector<std::string_view> fields;
  std::vector<std::string_view> binders;

  // The least data that can show anything, so that a step or a join is most of the program.
  bool terse;

  // Of numbers: with a fraction, and at a machine boundary.
  size_t fractions;
  size_t hard_numbers;
  // Of the cells of a list or table: of another kind than their neighbours.
  size_t dirty_cells;
  // Of calls: written as a pipeline step.
  size_t pipes;
  // Of bodies: a bare binder or constant, which optimisers treat apart.
  size_t bare_bodies;
  // Of bodies: one of a dozen that keep, drop, reorder or fail by the element's position. So few
  // that every pair of steps soon meets each.
  size_t stock_bodies;
  // Of keys, counts, directions and the like: computed, where an optimiser expects a literal.
  size_t disguises;
  // Of slots: holding the wrong kind of value, an error, or a write to a live variable.
  size_t misfits;
  size_t failures;
  size_t writes;
  // Of reads: by a key that is nearly right, and with `??` and a fallback behind them.
  size_t near_misses;
  size_t fallbacks;
};

// One character, from all the pools that an alphabet is drawn from.
std::string_view any_character(Random& random);

}  // namespace selfuzz::gen
