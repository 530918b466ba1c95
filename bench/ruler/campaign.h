#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace selfuzz::ruler {

// Runs `selfuzz fuzz` with one job on the default roster, until it and its hosts have used that
// much CPU time, however loaded the machine. Returns its trace. Throws std::runtime_error if the
// campaign fails, or if `out` is in use, since a campaign would resume from it.
std::filesystem::path trace_campaign(const std::string& strategy, uint64_t seed, double seconds,
                                     const std::filesystem::path& out);

}  // namespace selfuzz::ruler
