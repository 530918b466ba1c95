#pragma once

#include <functional>
#include <vector>

#include "gen/shrink/shrinker.h"
#include "triage/lab.h"

namespace selfuzz::triage {

struct ReduceOptions {
  // In effort_of's units.
  double budget = 20'000;
  // Ends the reduction at a program whose cause is already clear.
  std::function<bool(const gen::shrink::Shrinker& program, const Verdict& verdict)> is_enough;
  // Refuses a step that brings in what another fault needs.
  std::function<bool(const Trial& from, const Trial& to)> would_slide;
};

struct Reduction {
  // The program given, and then each simpler one, with their verdicts.
  std::vector<Trial> trail;
  // No step is left that keeps the fault.
  bool minimal = false;
  // Other faults met on the way, the first of each signature.
  std::vector<Trial> strays;
  double effort = 0;
};

// Shrinks a trial that has a verdict, and keeps its signature. Only at a program that can shrink
// no further may the face change, since whatever still fails there is part of the same fault.
Task<Reduction> reduce(Lab& lab, Trial trial, ReduceOptions options);

// How to ask again about a verdict at least cost.
harness::RunOptions options_for(const Verdict& verdict, const Lab& lab);

// Gives a candidate the model's opinion. False if no host need see it: it costs much more than the
// program that it came from, or the hosts lack its syntax.
bool is_worth_asking(Trial& candidate, const Trial& from, Lab& lab);

}  // namespace selfuzz::triage
