#pragma once

#include <map>
#include <span>
#include <string>
#include <unordered_map>

#include "triage/groups.h"

namespace selfuzz::triage {

// Steers a campaign away from programs that would kill or hang a host in a way already recorded.
// It lets some through, and the more of them prove harmless the less it steers.
class Avoidance {
 public:
  explicit Avoidance(Groups& groups) : groups_(groups) {}

  bool should_avoid(const std::string& program, const model::Opinion& opinion);
  void learn(std::span<const Trial> batch);

 private:
  struct Hazard {
    const Group* group;
    // Half the size and modelled cost of its reproducer.
    uint64_t least_work;
    uint64_t harmful = 1;
    uint64_t harmless = 0;
    uint64_t avoided = 0;
  };

  void take_in_new_groups();

  Groups& groups_;
  size_t groups_seen_ = 0;
  std::vector<Hazard> hazards_;
  // By the hash of a program that was let through.
  std::unordered_map<uint64_t, size_t> on_trial_;
};

}  // namespace selfuzz::triage
