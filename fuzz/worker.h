#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fuzz/options.h"

namespace selfuzz::fuzz {

// One process's part in a campaign.
struct Assignment {
  size_t job = 0;
  // For the hosts and the model.
  std::vector<std::string> seeds;
  // The resumed corpus, which the hosts have had already.
  std::vector<std::string> corpus;
  // Where messages go; see channel.h.
  int channel = -1;
  std::function<bool()> stopping;
  // Whether it must stop at once, with what triage holds saved unreduced.
  std::function<bool()> hurrying;
};

// Runs libFuzzer until the job's share of the runs is done or `stopping` says so, and ends the
// process: with status 0, or with 2 after sending the cause.
[[noreturn]] void run_worker(const CampaignOptions& options, const Assignment& assignment);

}  // namespace selfuzz::fuzz
