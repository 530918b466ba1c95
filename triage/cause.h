#pragma once

#include <string>
#include <vector>

#include "corpus/finding.h"
#include "harness/host.h"
#include "triage/needs.h"
#include "triage/verdict.h"

namespace selfuzz::triage {

// The identity of a fault: which hosts show which symptom, given what.
struct Cause {
  // With no needs yet.
  static Cause of(const Verdict& verdict, std::span<const harness::HostInfo> roster);
  static Cause of(const corpus::Finding& finding);

  // Depends on nothing but the cause.
  std::string id() const;
  // Whether the other's hosts and symptom could be this fault's. Its needs do not count.
  bool shows_like(const Cause& other) const;
  // Whether a program holds all that this fault needs. It may still fail for another reason.
  bool is_possible_in(const Features& features) const;
  // Whether a program holds that, and nothing else that a fault could need.
  bool is_all_of(const Features& features) const;
  // Whether each has a need that meets each need of the other.
  bool is_same_as(const Cause& other) const;
  // Whether another is most likely this one with a little more, which a reduction could not take
  // away.
  bool covers(const Cause& other, bool is_reduced = true) const;

  std::vector<std::string> hosts;
  std::string symptom;
  std::vector<Need> needs;
  // The symptom alone names it; see Verdict::names_cause.
  bool named = false;
};

// A wrong value may surface as a wrong error. The two tell faults apart only where few needs do.
std::string_view telling_symptom(std::string_view symptom, size_t needs);

}  // namespace selfuzz::triage
