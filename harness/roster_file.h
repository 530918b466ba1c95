#pragma once

#include <filesystem>

#include "harness/roster.h"

namespace selfuzz::harness {

inline constexpr std::string_view kRosterFileName = "selfuzz.toml";

// Reads a file with any of these keys, which mean what their flags do:
//   host = ["python", "js:../sel"]
//   batch = ["go=../sel/go/build/batch"]
//   checkout = "../sel"
//   no-model = true
// Throws std::runtime_error with the line and cause for anything else.
RosterOptions read_roster_file(const std::filesystem::path& path);

}  // namespace selfuzz::harness
