#pragma once

#include <filesystem>
#include <span>

#include "harness/roster.h"

namespace selfuzz::harness {

// Finds the part of SEL that all of a roster's hosts speak. A host that declares the model's
// version is believed to have all of it; the others are asked. The checkouts may list further
// builtins.
model::Language probe_language(Roster& roster, std::span<const std::filesystem::path> checkouts);

}  // namespace selfuzz::harness
