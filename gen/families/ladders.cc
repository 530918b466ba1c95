// Large and deep values through every builtin and operator, and deep programs.
#include "gen/calls.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/ladder.h"
#include "gen/mutators.h"
#include "model/limits.h"

namespace selfuzz::gen {
namespace {

using model::Role;

// One builtin or operator, with a large value in any slots that can hold one. `size_for` gives the
// size for a basic role.
template <typename SizeFor>
Expression large_operation(Builder& builder, SizeFor size_for) {
  Random& random = builder.random;
  builder.style.misfits = builder.style.failures = builder.style.writes = 0;
  const model::Operator* op = random.one_in(5) ? random.pick(builder.vocabulary.operators()) : nullptr;
  const model::Builtin& builtin = *random.pick(builder.vocabulary.builtins());
  std::vector<Role> roles = op ? std::vector(2, op->operand) : choose_roles(random, builtin);
  std::erase_if(roles, [](Role role) { return is_body(role) || role == Role::binder; });
  if (roles.empty()) roles.push_back(Role::any);

  const Role focus = random.pick(roles);
  Role kind = basic_role(focus);
  if (kind == Role::any || kind == Role::boolean || random.one_in(8)) {
    kind = random.pick({Role::number, Role::number, Role::text, Role::list});
  }
  // A count is large by its value, which then sizes a result, or else by its digits.
  const bool by_value = focus == Role::count && random.percent(60);
  const Expression size = define_size(builder, size_for(by_value ? basic_role(builtin.result) : kind));
  Expression large = by_value ? size : large_value(builder, kind, size);
  if (basic_role(focus) == Role::list && kind != Role::list && random.one_in(2)) {
    large = comma_list({large, large_value(builder, kind, size)});
  }
  const bool leads = focus == roles.front() && !op && (roles.size() == 1 || random.percent(70));
  if (!leads) builder.offer(large);
  for (size_t more = roles.size() - 1; more > 0 && random.one_in(2); --more) {
    builder.offer(large_value(builder, kind, size));
  }
  if (op) return folded(builder, make_operation(builder, *op, 1));
  return folded(builder, make_call(builder, builtin, 1, leads ? std::optional(large) : std::nullopt));
}

}  // namespace

Expression sizes_family(Builder& builder) {
  return large_operation(builder, [&](Role role) {
    return rung(builder.random, 300, role == Role::list ? 20'000 : role == Role::number ? 120'000 : 1'000'000);
  });
}

Expression caps_family(Builder& builder) {
  return large_operation(builder, [&](Role role) {
    const int64_t cap = role == Role::list     ? model::kMaxCollection
                        : role == Role::number ? model::kMaxIntegerDigits
                                               : model::kMaxTextLength;
    return cap + builder.random.pick({0, 0, 0, 1, 1, -1});
  });
}

Expression deep_values_family(Builder& builder) {
  Random& random = builder.random;
  Expression value = define_deep_value(builder);
  builder.style.bare_bodies = 60;
  builder.style.misfits = builder.style.failures = 0;
  for (int stages = random.pick({1, 1, 2, 2, 3}); stages > 0; --stages) {
    if (random.percent(55)) {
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

Expression nesting_family(Builder& builder) {
  while (true) {
    Builder base(builder.random, builder.vocabulary);
    const Specimen specimen(base.finish(ordinary_family(base).make(base)));
    if (specimen.sites().empty()) continue;
    if (auto pumped = pump(specimen, builder)) return {*std::move(pumped), kSequenceLevel};
  }
}

}  // namespace selfuzz::gen
