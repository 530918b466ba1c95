#include "triage/hit.h"

namespace selfuzz::triage {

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
  for (const std::string& construct : places) look += " " + construct;
}

}  // namespace selfuzz::triage
