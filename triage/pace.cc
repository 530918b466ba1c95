#include "triage/pace.h"

#include <algorithm>

namespace selfuzz::triage {
namespace {

// How far one answer moves the median.
constexpr double kStep = 1.02;
// Below this a host's clock says little.
constexpr double kLeastSeconds = 0.0001;

}  // namespace

void Pace::learn(const harness::Answers& answers, uint64_t work) {
  for (size_t host = 0; host < answers.size(); ++host) {
    const double seconds = answers[host].seconds;
    if (seconds <= 0) continue;
    usual_[host] *= seconds > usual_[host] * static_cast<double>(work) ? kStep : 1 / kStep;
  }
}

double Pace::slowdown(const harness::Answers& answers, size_t host, uint64_t work) const {
  // Another host's time counts as work done, but only so far: it may have taken a short cut.
  auto justified = static_cast<double>(work);
  for (size_t other = 0; other < answers.size(); ++other) {
    if (other == host || answers[other].seconds <= 0) continue;
    const double done = std::max(answers[other].seconds, kLeastSeconds) / usual_[other];
    justified = std::min(justified, std::max(done, static_cast<double>(work) / 10));
  }
  return answers[host].seconds / (std::max(justified, 1.0) * usual_[host]);
}

}  // namespace selfuzz::triage
