#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/opinion.h"

namespace selfuzz::fuzz {

// The time that a slow host is likely to spend on a program, in about microseconds. It comes from
// the model and never from a clock, so that a seed repeats.
uint64_t effort_of(std::string_view program, const model::Opinion& opinion);

// Shares effort among recipes by weight, and gives more to those that have lately paid. Each has a
// time at which it is next due, which moves on by what it spends (stride scheduling).
class Schedule {
 public:
  struct Share {
    int weight;
    // Coverage cannot see what a ladder is for, so its share is not judged by that. It grows
    // instead as the campaign ages and the cheap recipes run dry.
    bool is_ladder = false;
  };

  explicit Schedule(const std::vector<Share>& shares);

  size_t next() const;
  // The time of the recipe that is next.
  double now() const { return arms_[next()].due; }
  // Returns the time by which the recipe has earned this effort.
  double charge(size_t recipe, uint64_t effort);
  // `gain` is in programs that reached new coverage.
  void reward(size_t recipe, double gain);

 private:
  struct Arm {
    Share share;
    double due = 0;
    // Both fade, so that an old success counts for little.
    double gain = 0;
    double effort = 0;
  };

  std::vector<Arm> arms_;
  double total_gain_ = 0;
  double total_effort_ = 0;
  double age_ = 0;
};

}  // namespace selfuzz::fuzz
