// Runs of list steps, and joins, which hosts fuse, reorder and filter early.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/steps.h"

namespace selfuzz::gen {
namespace {

using model::Role;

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
const Registered<Family> kPipelinesFamily({"pipelines", 14, pipelines_family});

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
const Registered<Family> kJoinsFamily({"joins", 14, joins_family, "LINK"});

}  // namespace
}  // namespace selfuzz::gen
