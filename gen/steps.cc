#include "gen/steps.h"

#include "gen/calls.h"

namespace selfuzz::gen {

Expression add_step(Builder& builder, std::string_view name, const Expressions& sources,
                    bool must_live) {
  Random& random = builder.random;
  for (int tries = must_live && random.percent(85) ? 4 : 0;; --tries) {
    Expression step = make_call(builder, *model::find_builtin(name),
                                builder.style.terse ? 1 : 1 + random.below(2), sources);
    if (tries == 0 || builder.peek(step).value_or(model::Value()).size() > 0) return step;
  }
}

Expression add_steps(Builder& builder, Expression source, int count) {
  Random& random = builder.random;
  std::string_view last;
  for (; count > 0; --count) {
    std::string_view name = random.pick(builder.vocabulary.steps())->name;
    // Optimisers move filters, and merge a step with its like.
    if (random.one_in(4)) name = "FILTER";
    if (random.one_in(10) && !last.empty()) name = last;
    // A planted failure is there for a later step to hide.
    const bool may_fail = builder.style.failures + builder.style.stock_bodies > 0;
    source = add_step(builder, name, {source}, count > 1 && !may_fail);
    last = name;
  }
  return source;
}

}  // namespace selfuzz::gen
