#pragma once

#include <string>

#include "harness/launch.h"

namespace selfuzz::check {

struct Measurement {
  // The batch line, or a stand-in such as `!HANG`.
  std::string line;
  // Both include the host's start-up.
  double cpu_seconds = 0;
  double peak_bytes = 0;
};

// Runs one program in a process of its own, under GNU time, and stops it after `seconds`. Throws
// std::runtime_error if `time` is not installed.
Measurement measure(const harness::Launch& launch, const std::string& program, double seconds);

}  // namespace selfuzz::check
