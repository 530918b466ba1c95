// Coverage from a native stock runner. Clang's own runtime writes its edge counters to a file at
// exit, so the runner needs only compiler flags.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "harness/command.h"

namespace selfuzz::harness {

inline constexpr std::string_view kCoverageFlags = "-fsanitize-coverage=inline-8bit-counters";
inline constexpr std::string_view kSanitizerFlags =
    "-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only";

// Has the command write its counters to `file`, if it has any.
void ask_for_coverage(Command& command, const std::filesystem::path& file);

// The features in that file, which is removed; none if there is no file. Hit counts add up over a
// batch, so each edge is one feature.
std::vector<uint32_t> take_coverage(const std::filesystem::path& file);

}  // namespace selfuzz::harness
