// One builtin or operator at a time, with every kind of value in every slot.
#include "gen/calls.h"

#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::Role;

Expression calls_family(Builder& builder) {
  Random& random = builder.random;
  if (auto offered = builder.take_offer()) return make_consumer(builder, *offered, 1);
  builder.style.misfits = random.pick({0, 0, 0, 25, 60});
  Expression result = make_call(builder, *random.pick(builder.vocabulary.builtins()), 1);
  // A second builtin sees what dump() does not: NULL against the empty list, a position, a cache.
  if (random.one_in(5)) result = make_consumer(builder, result, 1);
  return result;
}
const Registered<Family> kCallsFamily({"calls", 8, calls_family});

Expression operators_family(Builder& builder) {
  builder.style.misfits = builder.random.pick({0, 30, 80});
  return make_operation(builder, *builder.random.pick(builder.vocabulary.operators()), 1);
}
const Registered<Family> kOperatorsFamily({"operators", 3, operators_family});

Expression mixed_family(Builder& builder) {
  Random& random = builder.random;
  for (size_t count = random.below(3); count > 0; --count) {
    builder.define(make(builder, random.one_in(2) ? Role::list : Role::any, random.below(2)));
  }
  return make(builder, Role::any, 2 + random.below(2));
}
const Registered<Family> kMixedFamily({"mixed", 5, mixed_family});

// Any number of arguments, each a name, a text or an expression, whatever the builtin expects.
Expression call_forms_family(Builder& builder) {
  Random& random = builder.random;
  const model::Builtin* builtin = random.pick(builder.vocabulary.builtins());
  // Those that inspect their arguments' syntax have the most to get wrong.
  for (int tries = 0; tries < 3 && !builtin->lazy; ++tries) {
    builtin = random.pick(builder.vocabulary.builtins());
  }
  const std::vector<Role> roles = choose_roles(random, *builtin);
  const size_t count = roles.size() + random.pick({0, 0, 0, 0, 1, 1, roles.empty() ? 0 : -1});
  if (random.one_in(2)) builder.add_statement(assignment({"X"}, direction_argument(builder)));
  Expressions arguments;
  while (arguments.size() < count) {
    const bool is_source = arguments.size() < roles.size() && roles[arguments.size()] == Role::list;
    Expression argument = {
        random.pick({"X", "X", "Y", "_", "_", "_K", "1", "2", "0", "TRUE", "-_"})};
    if (is_source && random.percent(85)) argument = comma_list({{"2"}, {"1"}});
    if (!is_source && random.one_in(4)) argument = direction_argument(builder);
    if (random.one_in(12)) argument = make_failure(builder);
    arguments.push_back(random.one_in(6) ? disguised(builder, argument) : argument);
  }
  return styled_call(builder, builtin->name, arguments);
}
const Registered<Family> kCallFormsFamily({"call-forms", 2, call_forms_family});

// Builtins that the hosts have and the model does not know, so only their arity is known.
Expression foreign_family(Builder& builder) {
  Random& random = builder.random;
  const auto& builtin = random.pick(builder.vocabulary.language().foreign);
  const size_t most = std::min(builtin.max_arguments, builtin.min_arguments + 3);
  Expressions arguments(random.between(builtin.min_arguments, most));
  for (Expression& argument : arguments) {
    argument = random.one_in(10) ? Expression{"_"} : make(builder, Role::any, random.below(2));
  }
  return call(builtin.name, arguments);
}
const Registered<Family> kForeignFamily({"foreign", 5, foreign_family});

}  // namespace
}  // namespace selfuzz::gen
