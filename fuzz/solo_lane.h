#pragma once

#include <chrono>
#include <filesystem>

#include "triage/examiner.h"
#include "triage/triage.h"

namespace selfuzz::fuzz {

// Puts one program at a time to every host, and says at once which fault it shows.
class SoloLane {
 public:
  // A fuzzing service sets no flags or variables of ours, so all comes from the folder `home`:
  //   selfuzz.toml        the roster, in which $OUT stands for `home`
  //   selfuzz-known.toml  known findings, besides the shipped ones
  //   selfuzz-cache/      the published hosts
  // Each may be missing. Throws std::runtime_error for a malformed file or a host that cannot run.
  explicit SoloLane(const std::filesystem::path& home);

  const model::Language& language() const { return roster_.language(); }
  // Fills in the answers, each with all its coverage. Null if they show no fault.
  const corpus::Finding* run(triage::Trial& trial);

 private:
  harness::Roster roster_;
  triage::HostExaminer examiner_;
  triage::Triage triage_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace selfuzz::fuzz
