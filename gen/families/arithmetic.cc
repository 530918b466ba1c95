// Chains of arithmetic, which hosts fold, plan and run in machine words.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::Role;

Expression arithmetic_leaf(Builder& builder) {
  Random& random = builder.random;
  switch (random.below(8)) {
    case 0:
      // Identities, which a planner drops.
      return {random.pick({"0", "1", "0.0", "1.0"})};
    case 1:
      // A call that a planner must leave to the evaluator.
      return call(random.one_in(2) ? "LEN" : "COUNT", {make(builder, Role::any, 0)});
    case 2:
    case 3:
      if (const auto variable = builder.any_variable()) return variable->expression;
      [[fallthrough]];
    default:
      return make(builder, Role::number, 0);
  }
}

Expression arithmetic_tree(Builder& builder, int depth) {
  Random& random = builder.random;
  if (depth <= 0) return arithmetic_leaf(builder);
  auto operand = [&] { return arithmetic_tree(builder, depth - 1 - random.below(2)); };
  if (random.one_in(3)) {
    const model::Builtin& builtin = *random.pick(builder.vocabulary.builtins_taking(Role::number));
    Expressions arguments;
    for (Role role : choose_roles(random, builtin)) {
      arguments.push_back(role == Role::count ? count_near(builder, 3) : operand());
    }
    return call(builtin.name, arguments);
  }
  const model::Op op = random.pick(builder.vocabulary.operators_yielding(Role::number))->op;
  const Expression left = operand();
  return op == model::Op::negate ? unary(op, left) : binary(op, left, operand());
}

Expression arithmetic_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.hard_numbers = random.pick({0, 0, 50, 90});
  builder.style.fractions = random.pick({0, 60});
  builder.style.failures = random.pick({0, 0, 0, 25});
  builder.style.writes = random.pick({0, 0, 0, 40});
  for (size_t count = random.below(3); count > 0; --count) {
    const Expression number = scalar_literal(builder, Role::number);
    builder.define(random.percent(builder.style.failures + builder.style.writes > 0 ? 30 : 85)
                       ? number
                   : random.one_in(2) ? list_of(builder, {number})
                                      : odd_value(builder));
  }
  const Expression result = arithmetic_tree(builder, 1 + random.below(3));
  if (!random.one_in(4)) return result;
  // A result kept in a fast form may print right and compare wrong.
  const auto value = builder.peek(result);
  return value ? make_test_of(builder, {result, *value}) : result;
}
const Registered<Family> kArithmeticFamily({"arithmetic", 4, arithmetic_family});

}  // namespace
}  // namespace selfuzz::gen
