#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/features.h"
#include "harness/roster.h"
#include "model/opinion.h"

namespace selfuzz::fuzz {

// Coverage points are numbers below this.
inline constexpr uint32_t kCoverageSpace = 1 << 18;

// Runs the model on one program, and leaves libFuzzer's counters holding that run alone, whatever
// else has used the model since libFuzzer cleared them.
class Feedback {
 public:
  model::Opinion measure(std::string_view program, uint64_t budget);
  // Adds points made by host_points() to the last measurement.
  void add_host_points(std::span<const uint32_t> points);

  // The last measurement's points: the model's edges, the coarse features and any host coverage.
  // They depend on the program alone.
  const std::vector<uint32_t>& coverage() const { return coverage_; }
  const FeatureRecorder& features() const { return recorder_; }

 private:
  FeatureRecorder recorder_;
  std::vector<uint32_t> coverage_;
};

// The coverage points of the features that the hosts reported.
std::vector<uint32_t> host_points(const harness::Answers& answers);

// The points reached so far.
class CoverageMap {
 public:
  // Returns how many were new.
  size_t add(std::span<const uint32_t> points);
  size_t size() const { return size_; }

 private:
  std::vector<bool> reached_ = std::vector<bool>(kCoverageSpace);
  size_t size_ = 0;
};

}  // namespace selfuzz::fuzz
