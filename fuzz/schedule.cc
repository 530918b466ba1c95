#include "fuzz/schedule.h"

#include <algorithm>

namespace selfuzz::fuzz {
namespace {

// Coverage gives no gradient toward most faults, so yield moves a share only so far.
constexpr double kLeastFactor = 0.75;
constexpr double kMostFactor = 2;
constexpr double kFirstLadderFactor = 0.2;
// About half a minute of a slow host's time.
constexpr double kMemory = 3e7;

}  // namespace

uint64_t effort_of(std::string_view program, const model::Opinion& opinion) {
  // Fitted to the Python host.
  return 50 + 4 * program.size() + opinion.cost - opinion.bulk_cost * 15 / 16;
}

Schedule::Schedule(const std::vector<Share>& shares) {
  for (const Share& share : shares) arms_.push_back({share});
}

size_t Schedule::next() const {
  return std::ranges::min_element(arms_, {}, &Arm::due) - arms_.begin();
}

double Schedule::charge(size_t recipe, uint64_t effort) {
  Arm& arm = arms_[recipe];
  if (arm.share.is_ladder) {
    const double factor = std::min(kFirstLadderFactor + age_ / kMemory, kMostFactor);
    return arm.due += effort / (arm.share.weight * factor);
  }
  age_ += effort;
  arm.effort += effort;
  total_effort_ += effort;
  // One gain's worth of the average is the prior.
  const double average = (total_gain_ + 1) / total_effort_;
  const double factor = (arm.gain + 1) / (arm.effort * average + 1);
  arm.due += effort / (arm.share.weight * std::clamp(factor, kLeastFactor, kMostFactor));
  if (total_effort_ > kMemory) {
    total_gain_ /= 2;
    total_effort_ /= 2;
    for (Arm& each : arms_) {
      each.gain /= 2;
      each.effort /= 2;
    }
  }
  return arm.due;
}

void Schedule::reward(size_t recipe, double gain) {
  if (arms_[recipe].share.is_ladder) return;
  arms_[recipe].gain += gain;
  total_gain_ += gain;
}

}  // namespace selfuzz::fuzz
