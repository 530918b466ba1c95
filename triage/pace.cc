#include "triage/pace.h"

#include <algorithm>

namespace selfuzz::triage {
namespace {

// A legal million-digit FLOOR is some forty times slower on Python than on Rust.
constexpr double kSlowFactor = 100;
// Longer runs are left out of the usual pace, so that a frequent blow-up does not become usual.
constexpr double kUsualSeconds = 0.01;
// Below this a host's clock says little.
constexpr double kLeastSeconds = 0.0001;

}  // namespace

void Pace::learn(const harness::Answers& answers, uint64_t work) {
  for (size_t host = 0; host < answers.size(); ++host) {
    const double seconds = answers[host].seconds;
    if (seconds <= 0 || seconds > kUsualSeconds) continue;
    seconds_[host] += seconds;
    work_[host] += static_cast<double>(work);
  }
}

std::optional<double> Pace::slowdown(const harness::Answers& answers, size_t host, uint64_t work,
                                     double floor) const {
  const double seconds = answers[host].seconds;
  if (seconds < floor) return std::nullopt;
  // Another host's time counts as work done, but only so far: it may have taken a short cut.
  auto justified = static_cast<double>(work);
  for (size_t other = 0; other < answers.size(); ++other) {
    if (other == host || answers[other].seconds <= 0) continue;
    const double done = std::max(answers[other].seconds, kLeastSeconds) / usual(other);
    justified = std::min(justified, std::max(done, static_cast<double>(work) / 10));
  }
  const double factor = seconds / (std::max(justified, 1.0) * usual(host));
  return factor >= kSlowFactor ? std::optional(factor) : std::nullopt;
}

}  // namespace selfuzz::triage
