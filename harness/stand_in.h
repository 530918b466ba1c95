#pragma once

#include <memory>
#include <vector>

#include "harness/transport.h"

namespace selfuzz::harness {

// Our adapter on the sources of a checkout's stock runner. It has no start-up to pay for each
// batch, and pins a failure at once. The runner checks its first few thousand answers and a sample
// of the rest, and takes over for good if they ever differ.
class StandIn {
 public:
  // Null where we have no adapter that runs those sources, which costs only speed.
  static std::unique_ptr<StandIn> start(const Launch& stock);

  explicit StandIn(std::unique_ptr<Transport> adapter) : adapter_(std::move(adapter)) {}

  // Answers as `runner.run` would.
  void run(Transport& runner, std::vector<Job> jobs, const RunOptions& options);
  void restart();

 private:
  bool is_check_due() const;
  void check(Transport& runner, std::vector<Job> jobs, const RunOptions& options);

  // Null once it has been caught out.
  std::unique_ptr<Transport> adapter_;
  size_t checked_ = 0;
  size_t unchecked_in_a_row_ = 0;
};

}  // namespace selfuzz::harness
