// The files and folders of programs that a user names.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "corpus/programs.h"

namespace selfuzz::cli {

inline constexpr std::string_view kWhyUnasked =
    "a program must be UTF-8, and a stock runner takes no setup or observe directive";

// One line on standard error.
void warn(std::string_view message);

// A campaign's folder stands for its subfolder `part`.
// Warns of skipped files and likely mistakes. Throws std::runtime_error if `path` is missing,
// malformed, or holds no program. A folder may hold none, as a campaign that finds nothing leaves.
std::vector<corpus::Program> programs_at(const std::filesystem::path& path, std::string_view part);

}  // namespace selfuzz::cli
