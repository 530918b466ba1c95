// Choosing the programs of a corpus that carry its coverage.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fuzz/feedback.h"
#include "harness/roster.h"

namespace selfuzz::fuzz {

// Shortest first, each once.
std::vector<std::string> distinct_programs(std::vector<std::string> programs);

// Passes each program that reaches something that none before it did. Time is linear in the
// programs, and memory does not depend on them.
class Sieve {
 public:
  // The coverage of the roster's hosts that report any counts too. It must not have run a corpus.
  explicit Sieve(harness::Roster* roster = nullptr);

  // One too costly to measure passes, since nothing shows that it adds nothing.
  std::vector<std::string> sift(std::span<const std::string> programs);
  // The model's points and the hosts', of all that was sifted.
  size_t coverage() const { return reached_.size() + host_features_; }

 private:
  void sift_batch(std::span<const std::string> programs, std::vector<std::string>& passed);

  harness::Roster* roster_;
  std::vector<size_t> reporting_hosts_;
  Feedback feedback_;
  CoverageMap reached_;
  size_t host_features_ = 0;
};

}  // namespace selfuzz::fuzz
