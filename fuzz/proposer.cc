#include "fuzz/proposer.h"

#include "fuzz/libfuzzer.h"
#include "gen/budget.h"

namespace selfuzz::fuzz {
namespace {

constexpr int kCrossoverWeight = 4;
// What a recipe pays for an attempt that makes nothing, so that one that never applies gives way.
constexpr uint64_t kFailedAttemptEffort = 100;
constexpr size_t kLongestByteMutant = 256;

std::vector<Schedule::Share> shares_of(const gen::Generator& generator) {
  std::vector<Schedule::Share> shares;
  for (const gen::Recipe& recipe : generator.recipes()) {
    shares.push_back({recipe.weight, gen::is_ladder(recipe.budget)});
  }
  shares.push_back({kCrossoverWeight});
  return shares;
}

}  // namespace

Proposer::Proposer(const model::Language& language, Strategy strategy, uint64_t seed)
    : generator_(language), strategy_(strategy), random_(seed), schedule_(shares_of(generator_)) {
  // Even the model needs time for a ladder's program, so each ladder first saves up for one.
  for (size_t recipe = 0; recipe < crossover(); ++recipe) {
    if (gen::is_ladder(budget_of(recipe))) schedule_.charge(recipe, budget_of(recipe) / 100);
  }
}

Proposal Proposer::propose(std::string_view parent, std::string_view donor, size_t max_size) {
  if (strategy_ == Strategy::bytes) return {mutate_bytes(parent, kLongestByteMutant), crossover()};
  // With a tiny size limit nothing may ever fit.
  for (int attempts = 0; attempts < 100; ++attempts) {
    const size_t recipe = schedule_.next();
    auto program = attempt(recipe, parent, donor);
    if (program && !program->empty() && program->size() <= max_size && *program != parent) {
      return {*std::move(program), recipe};
    }
    schedule_.charge(recipe, kFailedAttemptEffort);
  }
  return {"1", crossover()};
}

std::string Proposer::usable(std::string_view input) {
  const bool replace =
      strategy_ == Strategy::blind || input.empty() || input.size() > kLongestParent;
  return replace ? generator_.fresh(random_) : std::string(input);
}

std::optional<std::string> Proposer::attempt(size_t recipe, std::string_view parent,
                                             std::string_view donor) {
  if (recipe == crossover()) {
    const std::string first = usable(parent);
    return generator_.cross(first, usable(donor), random_);
  }
  const gen::Recipe& chosen = generator_.recipes()[recipe];
  return generator_.make(chosen, chosen.family != nullptr ? "" : usable(parent), random_);
}

std::string_view Proposer::name_of(size_t recipe) const {
  if (strategy_ == Strategy::bytes) return "raw-bytes";
  return recipe == crossover() ? "crossover" : generator_.recipes()[recipe].name;
}

uint64_t Proposer::budget_of(size_t recipe) const {
  return recipe == crossover() ? gen::kOrdinaryBudget : generator_.recipes()[recipe].budget;
}

}  // namespace selfuzz::fuzz
