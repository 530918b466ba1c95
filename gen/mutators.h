// Ways to change a program. Each returns nothing where it does not apply.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gen/budget.h"
#include "gen/builder.h"
#include "gen/registered.h"
#include "gen/specimen.h"

namespace selfuzz::gen {

using Mutant = std::optional<std::string>;

struct Mutator {
  std::string_view name;
  // Its share of the hosts' effort, before yield is counted.
  int weight;
  Mutant (*apply)(const Specimen& specimen, Builder& builder);
  // If false it takes any bytes; if true, only a specimen with sites.
  bool needs_tree = true;
  uint64_t budget = kOrdinaryBudget;
};

// Each is a `Registered<Mutator>` in gen/mutators/.
inline std::span<const Mutator> mutators() { return Registered<Mutator>::all(); }

// A site of the specimen, replaced by one of the donor's.
Mutant splice(const Specimen& specimen, const Specimen& donor, Builder& builder);

// Those that other recipes build on.
Mutant observe(const Specimen& specimen, Builder& builder);
// Nest one slot to the depth cap, far past it, and in its data.
Mutant pump(const Specimen& specimen, Builder& builder);
Mutant chain(const Specimen& specimen, Builder& builder);
Mutant deepen(const Specimen& specimen, Builder& builder);
// Makes a token, or several, thousands of characters long.
Mutant stretch(const Specimen& specimen, Builder& builder);

}  // namespace selfuzz::gen
