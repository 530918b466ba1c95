#pragma once

#include <string>

#include "harness/launch.h"
#include "harness/process.h"

namespace selfuzz::check {

struct Measurement {
  // The batch line, or a stand-in such as `!HANG`.
  std::string line;
  // Both include the host's start-up.
  double cpu_seconds = 0;
  double peak_bytes = 0;
};

struct MeasuredRun {
  harness::Completion completion;
  // Of the largest among its processes. 0 if it was stopped.
  double peak_bytes = 0;
};

// Both run under GNU time, and throw std::runtime_error if that is not installed.
MeasuredRun run_measured(harness::Command command, std::string_view input = {},
                         const harness::Limits& limits = {});
// Runs one program in a process of its own, and stops it after `seconds`.
Measurement measure(const harness::Launch& launch, const std::string& program, double seconds);

}  // namespace selfuzz::check
