#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "decimal/operation.h"
#include "harness/process.h"

namespace selfuzz::harness {

// A step on which the Python oracle differs from the answer that it came with.
struct OracleFault {
  decimal::Step step;
  std::string python;

  // One printable line.
  std::string text() const;
};

// decimal/oracle.py, kept running.
class PythonOracle {
 public:
  // An empty `script` is the shipped one.
  explicit PythonOracle(const std::filesystem::path& script = {});

  // Its answer to each step; the steps' own answers are not sent. Throws std::runtime_error with
  // the command and its standard error if it ends, hangs or answers out of turn.
  std::vector<std::string> answers(std::span<const decimal::Step> steps);

  // Ends the process, and tells the CPU time that it took.
  double stop() { return process_.stop().cpu_seconds; }

 private:
  Command command_;
  Process process_;
};

}  // namespace selfuzz::harness
