// What adapters and stock runners have in common. Use roster.h instead.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "harness/launch.h"
#include "harness/watchdog.h"

namespace selfuzz::harness {

// A request, and the place for one host's answer to it.
struct Job {
  const Request* request;
  Answer* answer;
};

class Transport {
 public:
  virtual ~Transport() = default;

  const HostInfo& info() const { return launch_.info; }
  // Answers the jobs that this host can take, and leaves the others alone. Throws
  // std::runtime_error only if the host can no longer be started.
  void run(std::vector<Job> jobs, const RunOptions& options);
  virtual void restart() {}

 protected:
  // Covers a first start that compiles the host.
  static constexpr Limits kStartLimits{.seconds = 120, .output_bytes = 1 << 20};

  explicit Transport(Launch launch) : launch_(std::move(launch)) {}

  Launch& launch() { return launch_; }
  // The time that the size and modelled cost of a request justify, with a wide margin.
  double allowance(const Request& request) const;
  // The limits for work with that allowance.
  static Limits limits_for(double allowance, const RunOptions& options);
  bool is_new_feature(uint32_t feature) const;
  // Drops the features that this host has reported before, and remembers the rest.
  void keep_new_features(std::vector<uint32_t>& features);
  [[noreturn]] void cannot_run(std::string_view why, const Command& command,
                               std::string_view printed) const;

 private:
  virtual void answer(std::span<const Job> jobs, const RunOptions& options) = 0;

  Launch launch_;
  std::vector<bool> seen_features_;
};

// Throws std::runtime_error if the host cannot run.
std::unique_ptr<Transport> start_host(const Launch& launch);

}  // namespace selfuzz::harness
