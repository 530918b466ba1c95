#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "corpus/programs.h"
#include "triage/triage.h"

namespace selfuzz::triage {

struct Replayed {
  // With the shortest of the given programs that shows it, and that program's answers.
  corpus::Finding finding;
  // With the reduced program.
  corpus::Finding record;
  // Where each program that shows it came from.
  std::vector<std::string> origins;
};

struct Replay {
  // By id.
  std::map<std::string, Replayed> shown;
  // Records whose programs no longer fail.
  std::vector<corpus::Finding> fixed;
  // The origins of programs that no host could be asked.
  std::vector<std::string> unasked;
};

// Runs programs again, and adds what they show to `result`, one finding for each cause. A finding's
// record runs on fresh processes, after its history, and keeps its id. `triage` must work through
// `examiner`.
void replay(Examiner& examiner, Triage& triage, std::span<const corpus::Program> programs,
            Replay& result);

}  // namespace selfuzz::triage
