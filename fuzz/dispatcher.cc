#include "fuzz/dispatcher.h"

#include "gen/budget.h"

namespace selfuzz::fuzz {
namespace {

// A costlier program waits until its recipe has earned it, so that a short run is not spent on it.
constexpr uint64_t kLeastHeldEffort = 20'000;
// A slow host needs a second for a longer program, and meets its own limits far sooner.
constexpr size_t kLongestForSlowHosts = 40'000;
// Most faults are in every host. So once the slow ones have had this many programs, and shown their
// shallow faults, more and more goes to the quick ones alone.
constexpr double kFirstPrograms = 40'000;
constexpr double kNarrowest = 0.4;
// What making and measuring a program costs, on the scale of effort_of().
constexpr uint64_t kScreeningEffort = 50;
// How many times faster than a slow host the instrumented model is, and a quick host too.
constexpr uint64_t kModelSpeed = 6;
// What a recipe pays for a program that a host stalled on.
constexpr uint64_t kStallEffort = 1'500'000;

std::vector<bool> ladders_of(const Proposer& proposer) {
  std::vector<bool> ladders;
  while (ladders.size() < proposer.recipe_count()) {
    ladders.push_back(gen::is_ladder(proposer.budget_of(ladders.size())));
  }
  return ladders;
}

}  // namespace

Dispatcher::Dispatcher(BatchLane& lane, Proposer& proposer, Tally& tally, Strategy strategy,
                       Random& random)
    : lane_(lane),
      proposer_(proposer),
      tally_(tally),
      strategy_(strategy),
      random_(random),
      screen_(ladders_of(proposer)) {}

void Dispatcher::dispatch(Entry entry, const Feedback& feedback, bool is_new) {
  const uint64_t effort = effort_of(entry.program, entry.opinion);
  if (lane_.takes_spares())
    screen_.narrow_to(
        std::clamp(kFirstPrograms / (1 + tally_.progress().programs), kNarrowest, 1.0));
  const bool can_run = lane_.can_carry(entry) && !lane_.should_avoid(entry);
  if (!can_run || !is_for_every_host(entry, feedback, is_new)) {
    ++tally_.progress().screened;
    const bool is_spare = can_run && lane_.takes_spares();
    drop(entry.recipe, (is_spare ? 2 : 1) * effort);
    if (is_spare) lane_.add_spare(std::move(entry));
    return;
  }
  if (entry.recipe) screen_.count(feedback, *entry.recipe);
  tally_.count_reach(feedback.features(), entry.opinion);
  const double earned_at = charge(entry.recipe, kScreeningEffort + effort);
  if (effort > kLeastHeldEffort) {
    held_.emplace(earned_at, std::move(entry));
  } else {
    lane_.add(std::move(entry));
  }
}

void Dispatcher::drop(std::optional<size_t> recipe, uint64_t effort) {
  charge(recipe, kScreeningEffort + effort / kModelSpeed);
}

void Dispatcher::release_one() {
  if (!held_.empty() && held_.begin()->first <= proposer_.schedule().now())
    lane_.add(std::move(held_.extract(held_.begin()).mapped()));
}

void Dispatcher::charge_for_stall(const triage::Trial& trial, std::optional<size_t> recipe) {
  if (!trial.verdict || trial.verdict->symptom != triage::kBlowUp) return;
  const double seconds = trial.answers[trial.verdict->witnesses.front()].seconds;
  charge(recipe, trial.verdict->tentative ? static_cast<uint64_t>(seconds * 1e6) : kStallEffort);
}

bool Dispatcher::is_for_every_host(const Entry& entry, const Feedback& feedback, bool is_new) {
  if (entry.program.size() > kLongestForSlowHosts && lane_.takes_spares()) return false;
  // The model has spent too much on a value at a cap to drop it now.
  const bool is_at_cap = entry.opinion.cost > gen::kSizeBudget;
  return is_new || is_at_cap || !entry.recipe || strategy_ != Strategy::guided ||
         screen_.passes(feedback, *entry.recipe, effort_of(entry.program, entry.opinion), random_);
}

double Dispatcher::charge(std::optional<size_t> recipe, uint64_t effort) {
  tally_.yield_of(recipe).effort += effort;
  return recipe ? proposer_.schedule().charge(*recipe, effort) : 0;
}

}  // namespace selfuzz::fuzz
