// Faults that show only after other programs have run in the same process.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "triage/hit.h"
#include "triage/lab.h"

namespace selfuzz::triage {

// Runs `earlier` and then the program, on fresh processes.
Trial examine_after(Examiner& examiner, std::span<const std::string> earlier, std::string program,
                    const harness::RunOptions& options = {});

struct History {
  // The shortest sequence found, with its programs reduced.
  std::vector<std::string> earlier;
  Trial trial;
};

// Empty if what ran before the hit does not bring its fault back. Adds what it spends to `effort`.
std::optional<History> find_history(Lab& lab, const Hit& hit, double& effort);

}  // namespace selfuzz::triage
