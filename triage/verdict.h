#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/roster.h"
#include "model/opinion.h"

namespace selfuzz::triage {

// The symptom of a hang, a slow answer, or memory or output running out. One fault shows as any of
// these, and each try costs a host's whole deadline.
inline constexpr std::string_view kBlowUp = "blow-up";

// The least time that can be told from noise, and so make a tentative verdict.
inline constexpr double kNotableSeconds = 0.008;

// What is wrong with a program's answers.
struct Verdict {
  // disagreement, against-model, position, host-error, crash, hang, slow, rewrite, dependencies, or
  // a kind of sql/'s.
  std::string kind;
  // Host names.
  std::vector<std::string> suspects;
  // Why those, in a sentence.
  std::string reason;
  // What must stay the same while the program is reduced. Holds no program text or position.
  std::string signature;
  // Opinions from outside the roster, by name: a rewritten program's answer, a database's.
  std::vector<std::pair<std::string, std::string>> evidence;
  // True if kind and signature alone identify the fault, whatever the program holds.
  bool names_cause = false;
  // Coarser than the signature: what the faces of one fault have in common. Names no witness.
  // Empty to use the signature.
  std::string symptom;
  // Indexes of the hosts at fault in this one way, which alone must be asked to see the signature
  // again. Empty for all.
  std::vector<size_t> witnesses;
  // The face (triage/face.h) that the model's answer must have for the signature to be the same.
  // Empty if any will do.
  std::string expected_face;
  // Where no model judges: how many different answers the hosts gave.
  size_t sides = 0;
  // A blow-up too brief to report. The program may show one when it is grown.
  bool tentative = false;
  // Only this quick witness is asked, and the others are taken to answer alike.
  std::optional<size_t> spokesman;
};

// One program on its way through the model and the hosts.
struct Trial {
  // With its directives; see model/directives.h.
  std::string program;
  // Filled by the examiner unless the caller already has it. It has no line where the model
  // abstains on this roster.
  std::optional<model::Opinion> opinion;
  harness::Answers answers;
  // Empty when all is well.
  std::optional<Verdict> verdict;
  // Set by the examiner if the hosts are not of the model's version.
  bool is_of_other_version = false;

  bool reached_no_host() const {
    return std::ranges::count(answers, harness::Status::not_asked, &harness::Answer::status) ==
           std::ssize(answers);
  }
};

}  // namespace selfuzz::triage
