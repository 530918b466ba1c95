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

Mutant regenerate(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) {
    const Role role = site.value ? role_of(*site.value) : Role::any;
    return builder.in_body() ? make_body(builder, role == Role::boolean ? Role::predicate : role, 1)
                             : make(builder, role, builder.random.below(3));
  });
}
const Registered<Mutator> kRegenerateMutator({"regenerate", 5, regenerate});

Mutant plant_odd_value(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) {
    const bool twin = site.value && site.value->size() < 4 && builder.random.one_in(3);
    return twin ? near_twin(builder, *site.value) : odd_value(builder);
  });
}
const Registered<Mutator> kOddValueMutator({"odd-value", 5, plant_odd_value});

Mutant plant_failure(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site&) { return make_failure(builder); });
}
const Registered<Mutator> kFailureMutator({"failure", 2, plant_failure});

// A wrong kind of value and a failure within one operation, to see which error wins.
Mutant plant_two_faults(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* operation = specimen.pick(random, [](const Site& site) {
    const model::Node& node = *site.node;
    return node.children.size() >= 2 && !is_data(node) && node.kind != NodeKind::sequence &&
           node.kind != NodeKind::assign;
  });
  if (operation == nullptr) return std::nullopt;
  std::vector<const Site*> inside;
  for (const Site& site : specimen.sites()) {
    const model::Span span = site.node->span;
    if (&site > operation && span.end <= operation->node->span.end &&
        !is_data(*specimen.sites()[site.parent].node)) {
      inside.push_back(&site);
    }
  }
  if (inside.empty()) return std::nullopt;
  const Site& first = *random.pick(inside);
  std::erase_if(inside,
                [&](const Site* site) { return site->node->span.begin < first.node->span.end; });
  if (inside.empty()) return std::nullopt;
  const Site& second = *random.pick(inside);
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, second);
  const auto fault = [&](size_t failing_share) {
    if (random.percent(failing_share)) return make_failure(builder);
    // Through a variable, a wrong value gets past a constant folder.
    return random.one_in(2) ? odd_value(builder) : builder.define(odd_value(builder));
  };
  const model::Span between{first.node->span.end, second.node->span.begin};
  std::string text = specimen.source().substr(0, first.node->span.begin);
  text += fault(25).at(first.level);
  text += between.in(specimen.source());
  text += fault(60).at(second.level);
  text += specimen.source().substr(second.node->span.end);
  return specimen.with_source(builder.finish({text, kListLevel}));
}
const Registered<Mutator> kTwoFaultsMutator({"two-faults", 4, plant_two_faults});

Mutant plant_write(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder, [&](const Site& site) -> std::optional<Expression> {
    const auto write = make_write(builder);
    if (!write || builder.random.one_in(4)) return write;
    return sequence({*write, specimen.expression_at(site)});
  });
}
const Registered<Mutator> kWriteMutator({"write", 4, plant_write});

Mutant disguise(const Specimen& specimen, Builder& builder) {
  return refill(specimen, builder,
                [&](const Site& site) { return disguised(builder, specimen.expression_at(site)); });
}
const Registered<Mutator> kDisguiseMutator({"disguise", 2, disguise});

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
const Registered<Mutator> kLiteralMutator({"literal", 4, nudge_literal});

}  // namespace
}  // namespace selfuzz::gen
