#include "triage/hit.h"

#include "gen/shrink/steps.h"

namespace selfuzz::triage {
namespace {

Features takers_of_large_values(const gen::shrink::Subject& subject) {
  constexpr size_t kLarge = 500;
  Features takers;
  for (const gen::shrink::Site& site : subject.sites()) {
    if (!site.parent || std::max(site.longest_scalar, site.most_children) < kLarge) continue;
    const std::string_view taker = gen::shrink::construct_of(*subject.sites()[*site.parent].node);
    if (!taker.empty() && rank_of(taker) == Rank::construct) takers.emplace(taker);
  }
  return takers;
}

}  // namespace

Hit::Hit(Trial failed, std::span<const harness::HostInfo> roster)
    : trial(std::move(failed)),
      shown(Cause::of(*trial.verdict, roster)),
      look(trial.verdict->signature) {
  if (shown.named) return;
  const gen::shrink::Shrinker program(trial.program);
  features = features_of(program);
  Features places;
  for (const harness::Answer& answer : trial.answers)
    places.insert(construct_at(program, answer.line));
  if (trial.opinion && trial.opinion->line)
    places.insert(construct_at(program, *trial.opinion->line));
  if (shown.symptom == kBlowUp) {
    places = takers_of_large_values(program.subject());
    if (trial.verdict->tentative) places.emplace("briefly");
  }
  for (const std::string& construct : places) look += " " + construct;
}

}  // namespace selfuzz::triage
