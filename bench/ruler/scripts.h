// The ruler's Python scripts, which do what needs Python's own parser.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::ruler {

std::filesystem::path script_path(std::string_view name);

// A folder of the cache, made once for each version of the scripts. In it the script has been run
// with the pinned host's folder and these arguments, and has printed output.json. Throws
// std::runtime_error if the script fails.
std::filesystem::path script_results(std::string_view name, std::vector<std::string> arguments);

}  // namespace selfuzz::ruler
