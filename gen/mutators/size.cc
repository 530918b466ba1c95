// Edits that make one value or one token of any program large.
#include <algorithm>
#include <cctype>
#include <ranges>

#include "gen/ladder.h"
#include "gen/mutators.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::Role;

Mutant enlarge(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site =
      specimen.pick(random, [](const Site& candidate) { return candidate.value.has_value(); });
  if (site == nullptr) return std::nullopt;
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, *site);
  const Role role = role_of(*site->value);
  if (role == Role::boolean) return std::nullopt;
  const size_t size = rung(random, 100,
                           role == Role::list     ? 2'000
                           : role == Role::number ? longest_number(builder)
                                                  : 100'000);
  return specimen.replace(builder, *site, large_value(builder, role, number_literal(size)));
}
const Registered<Mutator> kEnlargeMutator({"enlarge", 3, enlarge, true, kLadderBudget});

bool is_number(const Site& site) { return site.node->kind == model::NodeKind::number; }

// What a host does with two literals at compile time shows only if both are long.
Mutant stretch_numbers(const Specimen& specimen, Builder& builder, size_t digits) {
  const Site* chosen = specimen.pick(builder.random, is_number);
  if (chosen == nullptr) return std::nullopt;
  const model::Node& taker = *specimen.parent_of(*chosen).node;
  std::string source = specimen.source();
  int left = 3;
  for (const Site& site : std::views::reverse(specimen.sites())) {
    const model::Node& other = *specimen.parent_of(site).node;
    if (!is_number(site) || is_data(other) || other.text != taker.text || left-- <= 0) continue;
    source.insert(source.find_first_not_of('(', site.node->span.begin), digits, '9');
  }
  if (left > 1) return std::nullopt;
  return specimen.with_source(source);
}

}  // namespace

// A large value that is written out reaches what a host does with literals at compile time.
Mutant stretch(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const size_t most_digits = std::min<size_t>(longest_number(builder), 5'000);
  if (auto several =
          random.one_in(2) ? stretch_numbers(specimen, builder, most_digits) : std::nullopt)
    return several;
  const Site* site = specimen.pick(random, [](const Site& candidate) {
    return candidate.node->children.empty() && !candidate.node->lowered;
  });
  if (site == nullptr) return std::nullopt;
  const std::string_view token = site->node->span.in(specimen.source());
  const auto characters = characters_of(token);
  const auto is_digit = [](std::string_view character) {
    return std::isdigit(static_cast<uint8_t>(character.front())) != 0;
  };
  std::string_view chosen = random.pick(characters);
  for (int tries = 0; tries < 4 && !is_digit(chosen); ++tries) chosen = random.pick(characters);
  const size_t most = is_digit(chosen) ? most_digits : 10'000;
  const size_t count = random.one_in(2) ? most : rung(random, 16, most);
  std::string longer(token);
  longer.insert(chosen.data() - token.data(),
                repeated(is_digit(chosen) && random.one_in(3) ? "0" : chosen, count));
  return specimen.replace(builder, *site, {longer});
}
const Registered<Mutator> kStretchMutator({"stretch", 2, stretch, true, kLadderBudget});

}  // namespace selfuzz::gen
