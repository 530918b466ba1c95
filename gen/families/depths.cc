// Deep values through every step, and fresh programs that a ladder's mutator has made deep or long.
#include "gen/calls.h"
#include "gen/families.h"
#include "gen/ladder.h"
#include "gen/mutators.h"
#include "gen/plain_run.h"
#include "gen/steps.h"
#include "model/opinion.h"

namespace selfuzz::gen {
namespace {

size_t depth_of(const std::optional<model::Value>& value) {
  size_t depth = 0;
  for (size_t at = 0; value && at < value->size(); ++at)
    depth = std::max(depth, 1 + depth_of(value->child(at)));
  return depth;
}

Expression mutant_of_fresh(Builder& builder, Mutant (*mutate)(const Specimen&, Builder&)) {
  while (true) {
    Builder base(builder.random, builder.vocabulary);
    base.style.terse = base.style.terse || builder.random.one_in(2);
    const Specimen specimen(base.finish(ordinary_family(base).make(base)));
    if (specimen.sites().empty()) continue;
    // A ladder is costly, and one that fails at its foot shows little.
    if (!specimen.result().value && builder.random.percent(70)) continue;
    if (auto mutant = mutate(specimen, builder)) return {*std::move(mutant), kSequenceLevel};
  }
}

Expression deep_values_family(Builder& builder) {
  Random& random = builder.random;
  if (random.one_in(4)) return mutant_of_fresh(builder, deepen);
  Expression value = define_deep_value(builder);
  const Place source{value, builder.peek(value).value_or(model::Value())};
  builder.style.terse = true;
  builder.style.bare_bodies = 60;
  builder.style.misfits = builder.style.failures = builder.style.near_misses = 0;
  builder.style.stock_bodies = random.pick({0, 85, 85});
  // A step that adds a level hands the next ones data that no variable could hold.
  for (int tries = random.percent(65) ? 12 : 0; tries > 0; --tries) {
    const Expression deeper = add_steps(builder, value, 1);
    if (depth_of(builder.peek(deeper)) <= depth_of(builder.peek(value))) continue;
    // Most such steps refuse, and only the real depth tells.
    if (model::opinion_of(builder.draft(call("COUNT", {deeper})))
            .line.value_or("!")
            .starts_with('!'))
      continue;
    value = deeper;
    break;
  }
  if (builder.vocabulary.has("SORT_BY") && random.one_in(2))
    return call("COUNT", {plain_run(builder, source, value)});
  for (int stages = random.pick({1, 1, 2, 2, 3}); stages > 0; --stages) {
    if (random.percent(75)) {
      value = add_steps(builder, value, 1);
    } else if (random.percent(60)) {
      value = make_consumer(builder, value, 1);
    } else {
      builder.offer(value);
      value = ordinary_family(builder).make(builder);
    }
  }
  return random.percent(75) ? call("COUNT", {value}) : value;
}
const Registered<Family> kDeepValuesFamily({"deep-values", 7, deep_values_family, "",
                                            kLadderBudget});

Expression nesting_family(Builder& builder) { return mutant_of_fresh(builder, pump); }
const Registered<Family> kNestingFamily({"nesting", 6, nesting_family, "", kLadderBudget});

Expression chains_family(Builder& builder) { return mutant_of_fresh(builder, chain); }
const Registered<Family> kChainsFamily({"chains", 7, chains_family, "", kLadderBudget});

Expression long_tokens_family(Builder& builder) { return mutant_of_fresh(builder, stretch); }
const Registered<Family> kLongTokensFamily({"long-tokens", 3, long_tokens_family, "",
                                            kLadderBudget});

}  // namespace
}  // namespace selfuzz::gen
