#pragma once

#include <string>
#include <vector>

#include "triage/cause.h"
#include "triage/lab.h"

namespace selfuzz::triage {

struct Generalisation {
  std::vector<Need> needs;
  // One edit away, and all agree on it. Empty if there is none.
  std::string nearby;
  double effort = 0;
};

// Finds out what the fault of a reduced trial needs: which parts only make a value, and which
// builtins and operators can stand in for each other. A stand-in counts only if the edit that cures
// the program cures it too; otherwise it has a fault of its own.
Task<Generalisation> generalise(Lab& lab, Trial trial, bool is_minimal);

// The needs of a program, as far as can be told without asking a host.
std::vector<Need> apparent_needs(const gen::shrink::Shrinker& program, const Verdict& verdict,
                                 bool is_minimal = false);

}  // namespace selfuzz::triage
