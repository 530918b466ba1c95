#pragma once

#include <filesystem>

namespace selfuzz::corpus {

// The folder of the running program.
std::filesystem::path program_folder();

// A shipped file, by its path in the source tree. Looked for under share/selfuzz beside the program
// or one level up, so a build, an installation and a moved copy all work. Throws if it is missing.
std::filesystem::path data_path(const std::filesystem::path& relative);

// Where downloads and built hosts are kept: $SELFUZZ_CACHE, else .cache in the source tree, else
// selfuzz under $XDG_CACHE_HOME. Not created here.
std::filesystem::path cache_folder();

}  // namespace selfuzz::corpus
