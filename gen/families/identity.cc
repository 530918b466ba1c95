// Values that are nearly the same, through everything that hashes, compares or orders them.
#include "gen/calls.h"
#include "gen/data.h"
#include "gen/families.h"
#include "gen/scalars.h"
#include "gen/steps.h"

namespace selfuzz::gen {
namespace {

Expression identity_family(Builder& builder) {
  using model::Op;
  Random& random = builder.random;
  builder.style.hard_numbers = random.pick({0, 70});
  builder.style.bare_bodies = 85;
  const Expression first = builder.take_offer().value_or(
      random.one_in(3)
          ? odd_value(builder)
          : literal_for(builder, random.one_in(6) ? model::Role::bytes : model::Role::any));
  const model::Value value = builder.peek(first).value_or(model::Value());
  Expressions twins = {first};
  for (size_t count = 1 + random.below(3); count > 0; --count) {
    twins.push_back(random.one_in(5) ? odd_value(builder) : near_twin(builder, value));
  }
  std::swap(twins.front(), twins[random.below(twins.size())]);
  const Expression one = twins.back();
  if (random.one_in(5)) {
    twins.pop_back();
    return random.one_in(2) ? binary(Op::member, one, list_of(builder, twins))
                            : binary(Op::identical, one, twins.front());
  }
  const Expression all = list_of(builder, twins);
  if (builder.vocabulary.has("LINK") && random.one_in(3)) {
    const Expression match =
        binary(random.percent(role_of(value) == model::Role::number ? 80 : 20) ? Op::equal
                                                                               : Op::text_equal,
               {"_1"}, {"_2"});
    const Expression few = list_of(builder, {near_twin(builder, value)});
    const bool swapped = random.one_in(2);
    return call(random.one_in(4) ? "LINK_LEFT" : "LINK",
                {swapped ? few : all, swapped ? all : few, match});
  }
  return add_steps(builder, all, 1);
}
const Registered<Family> kIdentityFamily({"identity", 4, identity_family});

}  // namespace
}  // namespace selfuzz::gen
