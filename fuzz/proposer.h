#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/schedule.h"
#include "fuzz/strategy.h"
#include "gen/generator.h"

namespace selfuzz::fuzz {

// The longest program; ladders come near it.
inline constexpr size_t kLongestProgram = 300'000;
// A longer one is too costly to build on.
inline constexpr size_t kLongestParent = 600;

struct Proposal {
  std::string program;
  size_t recipe = 0;
};

// The mutator's side of the target: picks the recipe that is due, and makes a program with it.
class Proposer {
 public:
  Proposer(const model::Language& language, Strategy strategy, uint64_t seed);

  // `parent` may be any bytes. `donor` is another input, for a crossover.
  Proposal propose(std::string_view parent, std::string_view donor, size_t max_size);
  // The crossover is a recipe like the others, so libFuzzer's calls for one are mostly declined.
  bool wants_donor() const { return schedule_.next() == crossover(); }

  Schedule& schedule() { return schedule_; }
  size_t recipe_count() const { return crossover() + 1; }
  std::string_view name_of(size_t recipe) const;
  uint64_t budget_of(size_t recipe) const;

 private:
  size_t crossover() const { return generator_.recipes().size(); }
  std::optional<std::string> attempt(size_t recipe, std::string_view parent,
                                     std::string_view donor);
  std::string usable(std::string_view input);

  gen::Generator generator_;
  Strategy strategy_;
  Random random_;
  Schedule schedule_;
};

}  // namespace selfuzz::fuzz
