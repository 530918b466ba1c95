// For end-to-end tests.
#pragma once

#include <string>
#include <vector>

#include "corpus/paths.h"
#include "harness/process.h"

namespace selfuzz::cli {

// The built program with these arguments, to be run in `folder`.
inline harness::Command selfuzz_command(std::vector<std::string> arguments,
                                        const std::filesystem::path& folder = {}) {
  arguments.insert(arguments.begin(), corpus::program_folder() / "selfuzz");
  return {.arguments = std::move(arguments), .folder = folder};
}

// Runs it to its end. See `exit.code`, `output` and `errors` of the result.
inline harness::Completion run_selfuzz(std::vector<std::string> arguments,
                                       const std::filesystem::path& folder = {},
                                       std::string_view input = {}) {
  return harness::run_to_completion(selfuzz_command(std::move(arguments), folder), input);
}

}  // namespace selfuzz::cli
