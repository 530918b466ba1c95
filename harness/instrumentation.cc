#include "harness/instrumentation.h"

#include <fmt/core.h>

#include <cstdlib>

#include "corpus/file.h"

namespace selfuzz::harness {

void ask_for_coverage(Command& command, const std::filesystem::path& file) {
  // Every sanitizer runtime with counters reads this variable, whichever sanitizers are on.
  const char* users_own = std::getenv("UBSAN_OPTIONS");
  command.environment.push_back(fmt::format("UBSAN_OPTIONS={}:cov_8bit_counters_out=\"{}\"",
                                            users_own != nullptr ? users_own : "", file.string()));
}

std::vector<uint32_t> take_coverage(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return {};
  const std::string counters = corpus::read_file(file);
  std::filesystem::remove(file);
  std::vector<uint32_t> features;
  for (uint32_t edge = 0; edge < counters.size(); ++edge)
    if (counters[edge] != 0) features.push_back(edge * 2);
  return features;
}

}  // namespace selfuzz::harness
