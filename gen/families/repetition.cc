// Enough rounds or children to warm a cache, grow a table or leak a counter.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/ladder.h"
#include "gen/steps.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;

Expression loops_family(Builder& builder) {
  Random& random = builder.random;
  const Expression rounds = define_size(builder, rung(random, 10, 600));
  const Expression counter = counting_list(rounds);
  if (builder.vocabulary.has("??") && random.one_in(3)) {
    // An error caught in every round, from anywhere inside a builtin.
    builder.offer({"U"});
    builder.style.failures = 30;
    const Expression attempt = ordinary_family(builder).make(builder);
    return call("COUNT", {call("MAP", {counter, binary(Op::coalesce, attempt, {"0"})})});
  }
  // The same node sees the same kind of element for many rounds, and then the others.
  const Expression data = builder.define(some_collection(builder));
  const Expression keys = call("INDEXES", {data});
  const Expression turn =
      random.one_in(2) ? binary(Op::add, binary(Op::remainder, {"_"}, call("COUNT", {data})), {"1"})
                       : call("MAX", {{"1"}, {"COUNT(" + data.text + ") + _ - " + rounds.text}});
  const Expression many = call("MAP", {counter, indexed(data, indexed(keys, turn))});
  if (random.one_in(2)) return add_steps(builder, many, 1 + random.below(2));
  const model::Value samples = builder.peek(data).value_or(model::Value());
  Builder::Scope scope(builder);
  scope.bind("_", samples.size() == 0 ? samples : samples.child(0));
  if (const auto operand = builder.place(Role::any)) builder.offer(operand->expression);
  const Expression body =
      random.one_in(2) ? make(builder, Role::number, 2) : make(builder, Role::any, 1);
  return call("MAP", {many, body});
}
const Registered<Family> kLoopsFamily({"loops", 2, loops_family, "", kLadderBudget});

Expression wide_family(Builder& builder) {
  Random& random = builder.random;
  const size_t width = rung(random, 6, random.one_in(5) ? 300 : 40);
  std::vector<std::string> keys;
  for (size_t at = 0; at < width; ++at) keys.push_back("k" + std::to_string(at));
  if (random.one_in(4)) keys.back() = random.pick(keys);
  Fields fields;
  Expressions items;
  for (const std::string& key : keys) {
    items.push_back(number_literal(random.below(width)));
    fields.emplace_back(key, items.back());
  }
  const Expression made = random.percent(60) ? record_of(builder, fields) : list_of(builder, items);
  const Expression wide = builder.define(made);
  const Place root{wide, builder.peek(wide).value_or(model::Value())};
  builder.style.writes = 0;
  // Read, write and read again, and all of it twice over one constructor.
  const Expression read =
      random.one_in(2) ? make_consumer(builder, wide, 1)
                       : call("HAS", {wide, text_literal(random.pick(builder.style.fields))});
  const Expression round = comma_list({read, make_write_under(builder, root), read});
  if (random.one_in(2))
    return random.one_in(2) ? round : add_steps(builder, list_of(builder, {wide, wide}), 1);
  return call("MAP", {comma_list({{"1"}, {"2"}}), sequence({assignment(wide, made), round})});
}
const Registered<Family> kWideFamily({"wide", 1, wide_family, "", kLadderBudget});

}  // namespace
}  // namespace selfuzz::gen
