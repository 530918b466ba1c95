// Edits to what stands in one slot.
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/mutators.h"
#include "gen/patterns.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::NodeKind;
using model::Role;

// Replaces a site by what `write` makes of it, with the site's variables and binders in scope.
template <typename Write>
Mutant refill(const Specimen& specimen, Builder& builder, Write write) {
  const Site& site = specimen.pick(builder.random);
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, site);
  const std::optional<Expression> replacement = write(site);
  if (!replacement) return std::nullopt;
  return specimen.replace(builder, site, *replacement);
}

}  // namespace

Mutant regenerate(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) {
    const Role role = site.value ? role_of(*site.value) : Role::any;
    return builder.in_body() ? make_body(builder, role == Role::boolean ? Role::predicate : role, 1)
                             : make(builder, role, builder.random.below(3));
  });
}

Mutant plant_odd_value(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) {
    const bool twin = site.value && site.value->size() < 4 && builder.random.one_in(3);
    return twin ? near_twin(builder, *site.value) : odd_value(builder);
  });
}

Mutant plant_failure(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site&) { return make_failure(builder); });
}

Mutant plant_write(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) -> std::optional<Expression> {
    const auto write = make_write(builder);
    if (!write || builder.random.one_in(4)) return write;
    return sequence({*write, specimen.expression_at(site)});
  });
}

Mutant disguise(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder,
                [&](const Site& site) { return disguised(builder, specimen.expression_at(site)); });
}

Mutant nudge_literal(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site = specimen.pick(random, [](const Site& candidate) {
    return candidate.node->kind == NodeKind::number || candidate.node->kind == NodeKind::text;
  });
  if (site == nullptr) return std::nullopt;
  const std::string& text = site->node->text;
  Expression nudged;
  if (site->node->kind == NodeKind::number) {
    nudged = random.one_in(2)   ? count_near(builder, 3)
             : random.one_in(2) ? number_literal(respelled_number(random, text))
                                : number_literal(some_number(builder));
  } else if (site->node->span.in(specimen.source()).starts_with('\'')) {
    nudged = pattern_literal(random.one_in(3) ? edited_text(random, text, some_quantifier(random))
                                              : damaged_pattern(random, text));
  } else {
    nudged = text_literal(random.one_in(2) ? related_text(builder, text)
                                           : edited_text(random, text, any_character(random)));
  }
  return specimen.replace(builder, *site, nudged);
}

}  // namespace selfuzz::gen
