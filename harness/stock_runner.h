#pragma once

#include "corpus/file.h"
#include "harness/transport.h"

namespace selfuzz::harness {

// Upstream's own batch runner, or any like it: one process for each batch, which prints only at the
// end. A failed batch is split until the failure is pinned on its program.
class StockRunner final : public Transport {
 public:
  // Runs a trial batch; throws std::runtime_error if that fails.
  explicit StockRunner(Launch launch);

 private:
  struct Attempt {
    // One for each program, unless it failed.
    std::vector<std::string> lines;
    std::optional<Answer> failure;
    // Of the whole batch.
    std::vector<uint32_t> coverage;
    double busy_seconds = 0;
  };

  void answer(std::span<const Job> jobs, const RunOptions& options) override;

  Command command_for(RequestKind kind);
  // One process, for jobs of one kind.
  Attempt attempt(std::span<const Job> jobs, const Limits& limits);
  double batch_allowance(std::span<const Job> jobs) const;
  // `hasty` is for the parts of a batch that ran into a limit.
  Limits batch_limits(std::span<const Job> jobs, const RunOptions& options, bool hasty) const;
  // Answers every job. Returns whether one process was enough.
  bool settle(std::span<const Job> jobs, const RunOptions& options, bool hasty);
  // Answers jobs that are known to fail together.
  void search(std::span<const Job> jobs, const RunOptions& options, bool hasty);
  // Gives each new feature of a batch to the first of its programs that reaches it.
  void attribute_coverage(std::span<const Job> jobs, std::vector<uint32_t> coverage,
                          const RunOptions& options);

  corpus::TemporaryFolder folder_;
  double start_seconds_ = 0;
  // The part of its allowance that a batch usually takes.
  double usual_share_ = 0.1;
};

}  // namespace selfuzz::harness
