#include <fmt/core.h>

#include "cli/command.h"
#include "harness/instrumentation.h"

namespace selfuzz::cli {
namespace {

Action define_cflags(CLI::App& app) {
  app.description("Print the clang flags that give a native batch runner coverage and sanitizers");
  app.footer(
      "Pass the flags when compiling and when linking.\n\nExample:\n"
      "  clang++ -std=c++23 -O1 $(selfuzz cflags) -o batch batch.cpp sel.cpp\n"
      "  selfuzz fuzz --batch cpp=./batch");
  const CLI::Option* plain =
      app.add_flag("--no-sanitizers")->description("Coverage only, which runs faster");
  return [plain] {
    fmt::print("{}", harness::kCoverageFlags);
    if (!*plain) fmt::print(" {}", harness::kSanitizerFlags);
    fmt::print("\n");
    return kNothingNew;
  };
}

const Command kCflagsCommand("cflags", define_cflags);

}  // namespace
}  // namespace selfuzz::cli
