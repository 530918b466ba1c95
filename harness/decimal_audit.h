#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "harness/python_oracle.h"

namespace selfuzz::harness {

// Puts decimal operations that the model performs in a campaign to the Python oracle.
class DecimalAudit {
 public:
  // Counts, not time, so that a seed repeats.
  struct Budget {
    uint64_t one_program_in = 16;
    uint64_t model_cost = 2000;
    size_t operations_per_program = 8;
    size_t operand_length = 400;
    size_t batch_size = 1024;
  };

  DecimalAudit() = default;
  // An empty `script` is the shipped oracle.
  explicit DecimalAudit(Budget budget, std::filesystem::path script = {})
      : budget_(budget), script_(std::move(script)) {}

  // Takes each program of the campaign, and runs a share of them in the model again: call it where
  // the model's coverage counters are not being read. Throws as PythonOracle::answers does.
  void offer(std::string_view program);
  // Checks the operations that still wait. Call it before reading the totals.
  void flush();

  uint64_t checked() const { return checked_; }
  uint64_t fault_count() const { return fault_count_; }
  // The first for each operation.
  const std::vector<OracleFault>& faults() const { return faults_; }

 private:
  Budget budget_;
  std::filesystem::path script_;
  std::unique_ptr<PythonOracle> oracle_;  // started by the first batch
  std::vector<decimal::Step> waiting_;
  std::vector<OracleFault> faults_;
  uint64_t offered_ = 0;
  uint64_t checked_ = 0;
  uint64_t fault_count_ = 0;
};

}  // namespace selfuzz::harness
