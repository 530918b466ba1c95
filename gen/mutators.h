// Ways to change a program. Each returns nothing where it does not apply.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gen/budget.h"
#include "gen/builder.h"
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

std::span<const Mutator> mutators();

// What stands in a slot.
Mutant regenerate(const Specimen& specimen, Builder& builder);
Mutant plant_odd_value(const Specimen& specimen, Builder& builder);
Mutant plant_failure(const Specimen& specimen, Builder& builder);
// A wrong kind of value and a failure within one operation, to see which error wins.
Mutant plant_two_faults(const Specimen& specimen, Builder& builder);
Mutant plant_write(const Specimen& specimen, Builder& builder);
Mutant nudge_literal(const Specimen& specimen, Builder& builder);
Mutant disguise(const Specimen& specimen, Builder& builder);

// The shape of the tree.
Mutant wrap(const Specimen& specimen, Builder& builder);
Mutant hoist(const Specimen& specimen, Builder& builder);
Mutant swap_operation(const Specimen& specimen, Builder& builder);
Mutant edit_arguments(const Specimen& specimen, Builder& builder);
Mutant rename(const Specimen& specimen, Builder& builder);
// A site of the specimen, replaced by one of the donor's.
Mutant splice(const Specimen& specimen, const Specimen& donor, Builder& builder);

// What is evaluated, and what is shared.
// Changes the program's data once its result is made, and before that is read.
Mutant write_afterwards(const Specimen& specimen, Builder& builder);
Mutant count_evaluations(const Specimen& specimen, Builder& builder);
Mutant assign_in_passing(const Specimen& specimen, Builder& builder);

// The text.
Mutant vary_layout(const Specimen& specimen, Builder& builder);
Mutant edit_tokens(const Specimen& specimen, Builder& builder);
Mutant edit_bytes(const Specimen& specimen, Builder& builder);

// How it is run.
Mutant observe(const Specimen& specimen, Builder& builder);
Mutant move_to_context(const Specimen& specimen, Builder& builder);
Mutant ask_for_rewrite(const Specimen& specimen, Builder& builder);

// Its depth: to the cap, far past it, and in its data.
Mutant pump(const Specimen& specimen, Builder& builder);
Mutant chain(const Specimen& specimen, Builder& builder);
Mutant deepen(const Specimen& specimen, Builder& builder);

// Its size.
Mutant stretch(const Specimen& specimen, Builder& builder);
Mutant enlarge(const Specimen& specimen, Builder& builder);

}  // namespace selfuzz::gen
