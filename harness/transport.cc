#include "harness/transport.h"

#include <fmt/core.h>

#include <stdexcept>

#include "corpus/text.h"
#include "harness/process.h"

namespace selfuzz::harness {

void Transport::run(std::vector<Job> jobs, const RunOptions& options) {
  std::erase_if(jobs, [&](const Job& job) { return !info().can_take(*job.request); });
  if (!jobs.empty()) answer(jobs, options);
}

double Transport::allowance(const Request& request) const {
  const size_t bytes =
      request.source.size() + request.options.size() + (request.setup ? request.setup->size() : 0);
  return (1 + static_cast<double>(request.cost) + bytes) * launch_.seconds_per_unit;
}

Limits Transport::limits_for(double allowance, const RunOptions& options) {
  // A runtime's own limit should come first, since it gives the better message.
  constexpr uint64_t kResidentLimit = kHostMemory + (kHostMemory / 4);
  return {.seconds = (options.least_seconds + allowance) * options.patience,
          .memory_bytes = kResidentLimit};
}

bool Transport::is_new_feature(uint32_t feature) const {
  return feature >= seen_features_.size() || !seen_features_[feature];
}

void Transport::keep_new_features(std::vector<uint32_t>& features) {
  std::erase_if(features, [&](uint32_t feature) { return !is_new_feature(feature); });
  for (const uint32_t feature : features) {
    if (feature >= seen_features_.size()) seen_features_.resize(size_t{feature} + 1);
    seen_features_[feature] = true;
  }
}

void Transport::cannot_run(std::string_view why, const Command& command,
                           std::string_view printed) const {
  throw std::runtime_error(
      describe_failure(fmt::format("host {} cannot run: {}", info().name, why), command, printed));
}

}  // namespace selfuzz::harness
