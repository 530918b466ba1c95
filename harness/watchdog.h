#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace selfuzz::harness {

inline constexpr std::chrono::milliseconds kWatchInterval{50};

struct Limits {
  // Time spent running or asleep. Time spent waiting for a core does not count, so a loaded machine
  // gives no false alarm.
  double seconds = std::numeric_limits<double>::infinity();
  // The longest legal answer is a few times 64 MB.
  uint64_t output_bytes = 256 << 20;
  // Resident, over the whole process group.
  uint64_t memory_bytes = std::numeric_limits<uint64_t>::max();
};

enum class Overrun : uint8_t { none, time, memory, output };

// Holds a process group to its limits, from now on. Costs nothing in the first kWatchInterval.
class Watchdog {
 public:
  Watchdog(pid_t group, const Limits& limits) : group_(group), limits_(limits) {}

  // Call at least once each kWatchInterval.
  Overrun check(uint64_t output_bytes);
  double charged_seconds() const { return charged_seconds_; }

 private:
  pid_t group_;
  Limits limits_;
  std::chrono::steady_clock::time_point sampled_at_ = std::chrono::steady_clock::now();
  std::optional<double> cpu_seconds_;
  double charged_seconds_ = 0;
};

}  // namespace selfuzz::harness
