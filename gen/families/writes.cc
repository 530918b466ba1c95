// Assignments, and what they may and may not be seen through.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/scalars.h"
#include "gen/steps.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;

Expression assignment_target(Builder& builder, bool must_exist) {
  Random& random = builder.random;
  if (const auto number = must_exist ? builder.place(Role::number) : std::nullopt)
    return number->expression;
  const auto place = random.percent(75) ? builder.place(Role::any) : std::nullopt;
  Expression target = place ? place->expression : Expression{random.pick({"A", "B"})};
  for (int levels = random.pick({0, 1, 1, 2}); levels > 0; --levels) {
    const Expression key = random.one_in(3)
                               ? make(builder, Role::text, random.below(2))
                               : key_literal(random.one_in(2) ? random.pick({"1", "2", "3"})
                                                              : random.pick(builder.style.fields));
    target = indexed(target, key);
  }
  return target;
}

Expression assignments_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.writes = random.pick({0, 30, 60});
  const Expression first =
      builder.define(make(builder, random.one_in(3) ? Role::any : Role::list, 0));
  Expression last = first;
  for (size_t count = 1 + random.below(3); count > 0; --count) {
    const Op op = random.percent(70) ? Op::none
                                     : random.pick({Op::add, Op::subtract, Op::multiply, Op::divide,
                                                    Op::remainder, Op::concatenate});
    const Expression target = assignment_target(builder, op != Op::none && random.percent(85));
    last = assignment(
        target, make(builder, op == Op::none ? Role::any : Role::number, random.below(2)), op);
    if (builder.vocabulary.has("??") && random.one_in(8)) last = binary(Op::coalesce, last, {"0"});
    if (count == 1 && random.one_in(3)) return comma_list({last, first});
    builder.add_statement(last);
  }
  const auto other = builder.any_variable();
  const Expression read = other ? other->expression : first;
  return random.one_in(3) ? make_consumer(builder, read, 1) : comma_list({first, read});
}
const Registered<Family> kAssignmentsFamily({"assignments", 3, assignments_family});

Expression aliasing_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.failures = builder.style.misfits = builder.style.writes = 0;
  builder.style.bare_bodies = 60;
  const Expression source = builder.define(builder.take_offer().value_or(some_collection(builder)));
  const Place root{source, builder.peek(source).value_or(model::Value())};
  if (random.one_in(3)) {
    // Bodies that write to the collection being walked.
    builder.style.bare_bodies = 0;
    builder.style.writes = 70;
    const Expression walk = make_call(
        builder, *random.pick(builder.vocabulary.builtins_taking(Role::list)), 1, {source});
    builder.style.writes = 0;
    return random.one_in(2) ? walk : add_steps(builder, walk, 1);
  }
  Expression held = source;
  const bool is_crossed = random.one_in(3);
  if (is_crossed) {
    builder.offer(source);
    held = ordinary_family(builder).make(builder);
  }
  for (int steps = is_crossed ? 0 : random.pick({0, 1, 1, 1, 2, 2, 3}); steps > 0; --steps) {
    if (random.percent(55)) {
      held = add_steps(builder, held, 1);
    } else {
      held = random.percent(75) ? make_consumer(builder, held, 1) : disguised(builder, held);
    }
  }
  const Expression write =
      random.one_in(2) ? make_scribble(builder, root) : make_write_under(builder, root);
  if (!random.one_in(6)) return read_after_write(builder, held, write);
  const Expression copy = builder.define(held);
  builder.add_statement(write);
  return copy;
}
const Registered<Family> kAliasingFamily({"aliasing", 6, aliasing_family});

}  // namespace
}  // namespace selfuzz::gen
