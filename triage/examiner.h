#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/roster.h"
#include "model/opinion.h"

namespace selfuzz::triage {

// What is wrong with a program's answers.
struct Verdict {
  // disagreement, against-model, host-error, crash, hang, slow, rewrite, or a kind of sql/'s.
  std::string kind;
  // Host names.
  std::vector<std::string> suspects;
  // Why those, in a sentence.
  std::string reason;
  // What must stay the same while the program is reduced. Holds no program text or position.
  std::string signature;
  // Opinions from outside the roster, by name: a rewritten program's answer, a database's.
  std::vector<std::pair<std::string, std::string>> evidence;
};

// One program on its way through the model and the hosts.
struct Trial {
  // With its directives; see model/directives.h.
  std::string program;
  // Filled by the examiner unless the caller already has it. It has no line where the model
  // abstains on this roster.
  std::optional<model::Opinion> opinion;
  harness::Answers answers;
  // Empty when all is well.
  std::optional<Verdict> verdict;
};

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
  explicit HostExaminer(harness::Roster& roster) : roster_(roster) {}
  harness::Roster& roster() override { return roster_; }
  void examine(std::span<Trial> trials, const harness::RunOptions& options) override;

 private:
  harness::Roster& roster_;
};

}  // namespace selfuzz::triage
