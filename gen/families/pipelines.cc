// Runs of list steps, and joins, which hosts fuse, reorder and filter early.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"

namespace selfuzz::gen {
namespace {

using model::Role;

// What comes after a step that fails or leaves no rows is not put to the test, so with `must_live`
// such a step is mostly drawn again.
Expression add_step(Builder& builder, std::string_view name, const Expressions& sources,
                    bool must_live) {
  Random& random = builder.random;
  for (int tries = must_live && random.percent(85) ? 4 : 0;; --tries) {
    Expression step = make_call(builder, *model::find_builtin(name),
                                builder.style.terse ? 1 : 1 + random.below(2), sources);
    if (tries == 0 || builder.peek(step).value_or(model::Value()).size() > 0) return step;
  }
}

// Where one side of a join comes from: a named table, a bare one, or a short pipeline.
Expression join_side(Builder& builder, const std::vector<std::string_view>& fields) {
  Random& random = builder.random;
  if (auto offered = builder.take_offer()) return *offered;
  if (random.one_in(10)) {
    if (const auto variable = builder.any_variable()) return variable->expression;
  }
  Expression side = table_of(
      builder, fields, builder.style.terse ? 1 + random.below(2) : random.pick({1, 2, 2, 2, 3}));
  if (random.percent(builder.style.terse ? 60 : 20)) {
    side = random.percent(88) ? Expression{random.pick({"1", "1", "1", "(1, 2)", "(1, 2)",
                                                        "(2, 1, 1)", "LIST(LIST(1))"})}
                              : odd_value(builder);
  }
  if (random.percent(45)) side = builder.define(side);
  return random.one_in(10) ? add_steps(builder, side, 1) : side;
}

}  // namespace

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

Expression pipelines_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.pipes = 95;
  if (random.one_in(3)) builder.style.failures = 15;
  if (builder.style.terse) builder.style.bare_bodies = 70;
  Expression source = builder.take_offer().value_or(random.one_in(12) ? odd_value(builder)
                                                                      : some_collection(builder));
  if (builder.style.writes > 0 || random.one_in(4)) source = builder.define(source);
  const Expression result = add_steps(builder, source, random.pick({1, 2, 2, 2, 3, 3, 3, 4}));
  return random.one_in(5) ? make_consumer(builder, result, 1) : result;
}

Expression joins_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.pipes = 95;
  builder.style.bare_bodies = 5;
  builder.style.terse = random.percent(60);
  // A join has many slots, and a fault in any hides its planner, so half have none.
  if (random.one_in(2)) builder.style.misfits = builder.style.failures = builder.style.writes = 0;
  if (random.one_in(3)) builder.style.near_misses = 25;
  if (random.one_in(4)) builder.style.fallbacks = 50;
  builder.style.hard_numbers /= 4;
  // A field that both sides have is not promoted, so most tables get fields of their own.
  size_t next_field = 0;
  auto fields = [&] {
    const auto& names = builder.style.fields;
    std::vector<std::string_view> own = {names[next_field++ % names.size()]};
    if (random.one_in(2)) {
      own.push_back(random.one_in(4) ? random.pick(names)
                                     : std::string_view("stuvw").substr(next_field % 5, 1));
    }
    return own;
  };
  Expression rows = join_side(builder, fields());
  for (int joins = random.pick({1, 1, 1, 2, 2, 2, 3}); joins > 0; --joins) {
    const Expression side = join_side(builder, fields());
    rows = add_step(builder, random.percent(65) ? "LINK" : "LINK_LEFT", {rows, side},
                    builder.style.failures == 0);
    if (random.percent(joins == 1 ? 85 : 12)) rows = add_step(builder, "FILTER", {rows}, joins > 1);
  }
  if (random.one_in(3)) return rows;
  // A step that renumbers lets a host drop rows further down.
  builder.style.bare_bodies = 60;
  return random.one_in(2) ? add_step(builder, "MAP", {rows}, false) : add_steps(builder, rows, 1);
}

}  // namespace selfuzz::gen
