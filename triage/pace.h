#pragma once

#include <cstdint>
#include <vector>

#include "harness/roster.h"

namespace selfuzz::triage {

// Each host's usual CPU time for a unit of work: modelled cost plus bytes of source.
class Pace {
 public:
  explicit Pace(size_t hosts) : usual_(hosts, kPrior) {}

  void learn(const harness::Answers& answers, uint64_t work);

  // How many times slower than usual a host was, against the other hosts or against the work.
  double slowdown(const harness::Answers& answers, size_t host, uint64_t work) const;

 private:
  // Before anything is learnt, a microsecond a unit: between the fastest host and the slowest.
  static constexpr double kPrior = 1e-6;

  // A running median, so that a frequent blow-up does not become usual.
  std::vector<double> usual_;
};

}  // namespace selfuzz::triage
