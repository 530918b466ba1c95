// The copies of the Python host that the ruler asks. They throw std::runtime_error if they cannot
// be made or started.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "bench/ruler/faults.h"
#include "harness/adapter.h"

namespace selfuzz::ruler {

// A program on which the unplanted host takes longer is skipped.
inline constexpr double kMostSecondsPerProgram = 2;

std::vector<harness::Answer> ask(harness::Adapter& host, std::span<const harness::Request> requests,
                                 const harness::RunOptions& options = {});

// A copy with one fault, planted by its text edit.
class FaultyHost {
 public:
  explicit FaultyHost(const Fault& fault);

  // A fresh process. Null if the fault keeps the host from starting.
  std::unique_ptr<harness::Adapter> start() const;

 private:
  harness::PlantedHost copy_;
};

// A fault or a probe, to the number of times that it was reached.
using Reach = std::map<size_t, uint64_t>;

// A copy with every fault of a set behind a switch, or with coverage probes.
class InstrumentedHost {
 public:
  struct Question {
    const harness::Request* request = nullptr;
    // Places in the set of faults.
    std::vector<size_t> switched_on;
    double seconds = kMostSecondsPerProgram;
  };
  struct Reply {
    // False if it ran out of time, crashed or could not be asked. `line` then says which.
    bool answered = false;
    std::string line;
    // Every fault that it reached, or the probes that it was the first to reach.
    Reach reach;
    double seconds = 0;
  };

  // Each request meets the host's caches as they were at the start.
  static InstrumentedHost with_faults(std::span<const Fault> faults);
  static InstrumentedHost with_probes();

  // What instrument.py printed.
  std::string listing() const;
  // The faults that run while the host is imported, before any switch is on.
  Reach reach_of_imports();
  std::vector<Reply> ask(std::span<const Question> questions);

 private:
  explicit InstrumentedHost(std::vector<std::string> arguments);

  std::filesystem::path folder_;
  std::unique_ptr<harness::Adapter> adapter_;
};

}  // namespace selfuzz::ruler
