#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "corpus/finding.h"
#include "triage/examiner.h"

namespace selfuzz::triage {

struct TriageOptions {
  // Findings are saved here, if it is not empty. Other processes may be saving to it too.
  std::filesystem::path folder;
  // Files of known findings; empty under --no-known.
  std::vector<std::filesystem::path> known;
  uint64_t seed = 0;
  // Once this is true, what is at hand is saved unreduced and quickly.
  std::function<bool()> stopping;
  // Whether to learn from what other processes save in the folder. That depends on the clock.
  bool follows_folder = false;
};

// Confirms, reduces, groups and records. Its effort is counted in programs and modelled cost, never
// by the clock, so the same batches give the same findings.
class Triage {
 public:
  // Throws std::runtime_error on a known file that is missing or malformed.
  Triage(Examiner& examiner, TriageOptions options);
  ~Triage();

  // Takes an examined batch, in the order in which it ran. Returns the findings that this object
  // meets for the first time, known ones too; they are already saved. May put work off.
  std::vector<corpus::Finding> submit(std::span<const Trial> batch);
  // Does what was put off.
  std::vector<corpus::Finding> finish();

  // Runs again what earlier runs left in the folder, and the known findings marked fixed. Returns
  // each as still there, known, fixed or returned, and reduces what was saved in a hurry. Blow-ups
  // and SQL are left to `selfuzz replay`.
  std::vector<corpus::Finding> recheck();

  // Whether a program would probably just kill or hang a host in a way already recorded.
  bool should_avoid(const std::string& program, const model::Opinion& opinion);

  // The finding behind each trial of an examined batch, in no hurry and with no sampling. Null
  // where there is none. A thorough look reduces even the program of a known fault.
  std::vector<const corpus::Finding*> explain(std::span<const Trial> batch, bool thorough = false);

  // For a record whose program still fails: known, returned or still there, and its note.
  void set_standing(corpus::Finding& finding);

  // Programs that triage itself has sent to the hosts.
  uint64_t host_calls() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace selfuzz::triage
