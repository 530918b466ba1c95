// Plain runs of steps over two rows.
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/plain_run.h"

namespace selfuzz::gen {
namespace {

Expression two_rows(Random& random) {
  const bool has_fields = random.percent(60);
  // With unlike kinds, the order in which a step meets the rows decides its error.
  const bool is_dirty = random.one_in(has_fields ? 3 : 2);
  const auto cell = [&]() -> Expression {
    return {is_dirty ? random.pick({"1", "1", "NULL", "TRUE", "\"x\""})
                     : random.pick({"1", "1", "2", "0"})};
  };
  Expressions rows(2);
  for (Expression& row : rows)
    row = has_fields ? call("RECORD", {text_literal("p"), cell(), text_literal("q"), cell()})
                     : cell();
  return call("LIST", rows);
}

Expression step_runs_family(Builder& builder) {
  const Expression name = builder.define(two_rows(builder.random));
  const Place source{name, builder.peek(name).value_or(model::Value())};
  Expression rows = plain_run(builder, source, name);
  if (!builder.random.one_in(8)) return rows;
  return read_after_write(builder, rows, make_scribble(builder, source));
}
const Registered<Family> kStepRunsFamily({"step-runs", 14, step_runs_family, "SORT_BY"});

}  // namespace
}  // namespace selfuzz::gen
