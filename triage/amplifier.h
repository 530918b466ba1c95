#pragma once

#include <optional>

#include "triage/lab.h"

namespace selfuzz::triage {

// Grows a program with a tentative verdict until a host really blows up on it. Empty if the time
// does not grow faster than the program. Adds what it spends to `effort`.
Task<std::optional<Trial>> amplify(Lab& lab, Trial trial, double& effort);

}  // namespace selfuzz::triage
