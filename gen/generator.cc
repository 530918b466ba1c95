#include "gen/generator.h"

#include <utility>

#include "gen/families.h"
#include "gen/mutators.h"

namespace selfuzz::gen {
namespace {

// Most faults sit where two features meet. These are the shares of fresh programs that feed one
// family's result to another, and that get a mutation at birth.
constexpr size_t kCrossedShare = 15;
constexpr size_t kMutatedShare = 25;

}  // namespace

Generator::Generator(model::Language language) : vocabulary_(std::move(language)) {
  for (const Family& family : families()) {
    if (!is_available(family, vocabulary_)) continue;
    recipes_.push_back({family.name, family.weight, family.budget, &family});
  }
  for (const Mutator& mutator : mutators()) {
    recipes_.push_back({mutator.name, mutator.weight, mutator.budget, nullptr, &mutator});
  }
}

std::optional<std::string> Generator::make(const Recipe& recipe, std::string_view parent,
                                           Random& random) const {
  if (recipe.family != nullptr) return if_allowed(from_family(*recipe.family, random));
  return if_allowed(mutate(*recipe.mutator, parent, random));
}

std::optional<std::string> Generator::cross(std::string_view first, std::string_view second,
                                            Random& random) const {
  const Specimen specimen(first);
  const Specimen donor(second);
  if (specimen.sites().empty() || donor.sites().empty()) return std::nullopt;
  Builder builder(random, vocabulary_);
  return if_allowed(splice(specimen, donor, builder));
}

std::string Generator::fresh(Random& random) const {
  while (true) {
    Builder chooser(random, vocabulary_);
    if (auto program = if_allowed(from_family(ordinary_family(chooser), random))) return *program;
  }
}

std::string Generator::from_family(const Family& family, Random& random) const {
  Builder builder(random, vocabulary_);
  if (!is_ladder(family.budget) && random.percent(kCrossedShare)) {
    builder.offer(ordinary_family(builder).make(builder));
  }
  std::string program = builder.finish(family.make(builder));
  if (is_ladder(family.budget) || !random.percent(kMutatedShare)) return program;
  const Mutator& twist = random.pick(mutators());
  return is_ladder(twist.budget) ? program : mutate(twist, program, random).value_or(program);
}

std::optional<std::string> Generator::mutate(const Mutator& mutator, std::string_view program,
                                             Random& random) const {
  const Specimen specimen(program);
  if (mutator.needs_tree && specimen.sites().empty()) return std::nullopt;
  Builder builder(random, vocabulary_);
  return mutator.apply(specimen, builder);
}

std::optional<std::string> Generator::if_allowed(std::optional<std::string> program) const {
  return program && vocabulary_.language().allows(*program) ? std::move(program) : std::nullopt;
}

}  // namespace selfuzz::gen
