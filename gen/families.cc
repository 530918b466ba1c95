#include "gen/families.h"

#include <algorithm>

namespace selfuzz::gen {

bool is_available(const Family& family, const Vocabulary& vocabulary) {
  if (family.name == "foreign") return !vocabulary.language().foreign.empty();
  // The caps, and what it costs to reach them, are those of the model's version.
  if (family.budget >= kListCapBudget) return vocabulary.language().modelled;
  return vocabulary.has(family.needs);
}

const Family& ordinary_family(Builder& builder) {
  static const int kHeaviest = std::ranges::max(families(), {}, &Family::weight).weight;
  while (true) {
    const Family& family = builder.random.pick(families());
    if (is_ladder(family.budget) || builder.random.between(1, kHeaviest) > family.weight) continue;
    if (is_available(family, builder.vocabulary)) return family;
  }
}

}  // namespace selfuzz::gen
