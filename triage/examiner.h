#pragma once

#include <span>

#include "harness/roster.h"
#include "triage/pace.h"
#include "triage/verdict.h"

namespace selfuzz::triage {

// Runs programs and judges the answers. Reducing, grouping and replay work through this alone.
class Examiner {
 public:
  virtual ~Examiner() = default;
  virtual harness::Roster& roster() = 0;
  virtual void examine(std::span<Trial> trials, const harness::RunOptions& options) = 0;
};

// Compares the hosts with each other, with the model, and with themselves under a rewrite.
class HostExaminer final : public Examiner {
 public:
  explicit HostExaminer(harness::Roster& roster) : roster_(roster), pace_(roster.hosts().size()) {}
  harness::Roster& roster() override { return roster_; }
  void examine(std::span<Trial> trials, const harness::RunOptions& options) override;

 private:
  harness::Roster& roster_;
  Pace pace_;
};

}  // namespace selfuzz::triage
