#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "decimal/random.h"
#include "fuzz/feedback.h"

namespace selfuzz::fuzz {

// Remembers programs in a fixed amount of memory; an old one may be forgotten.
class RecentPrograms {
 public:
  // False if it is remembered already.
  bool add(std::string_view program);

 private:
  std::vector<uint32_t> hashes_ = std::vector<uint32_t>(1 << 22);
};

// Spends the model's time to save the hosts': passes the programs that are rarest for their cost.
// Each recipe competes with itself only, so that none is starved by what the features cannot see.
class Screen {
 public:
  // Takes, for each recipe, whether it is a ladder.
  explicit Screen(const std::vector<bool>& ladders);

  // Judges the feedback's last measurement.
  bool passes(const Feedback& feedback, size_t recipe, uint64_t effort, Random& random);
  // Scales the share of each cheap recipe that passes.
  void narrow_to(double factor) { narrowing_ = factor; }
  // Takes note that the hosts get that program.
  void count(const Feedback& feedback, size_t recipe);

 private:
  static constexpr size_t kCounts = 1 << 20;

  struct Contest {
    // A ladder counts features apart, since what is common when small may be new when large.
    uint32_t salt;
    double passing_share;
    // A running quantile of the scores, as a logarithm.
    double bar = 0;
  };

  // How often the hosts have been given each fine feature and coverage point.
  std::vector<uint16_t> given_ = std::vector<uint16_t>(kCounts);
  std::vector<Contest> contests_;
  double narrowing_ = 1;
};

}  // namespace selfuzz::fuzz
