#pragma once

#include <cstdint>
#include <vector>

#include "harness/roster.h"

namespace selfuzz::triage {

// Each host's usual CPU time for a unit of work: modelled cost plus bytes of source.
class Pace {
 public:
  explicit Pace(size_t hosts) : seconds_(hosts, kPriorSeconds), work_(hosts, kPriorWork) {}

  void learn(const harness::Answers& answers, uint64_t work);

  // How many times slower than usual a host was, against the other hosts or against the work.
  double slowdown(const harness::Answers& answers, size_t host, uint64_t work) const;

 private:
  // Before anything is learnt, a microsecond a unit: between the fastest host and the slowest.
  static constexpr double kPriorSeconds = 0.002;
  static constexpr double kPriorWork = 2000;

  double usual(size_t host) const { return seconds_[host] / work_[host]; }

  std::vector<double> seconds_;
  std::vector<double> work_;
};

}  // namespace selfuzz::triage
