// What a lane is given. A lane is a function that plans tasks, and the tasks record results.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "check/hosts.h"
#include "check/options.h"
#include "check/results.h"
#include "check/scheduler.h"
#include "check/suite.h"

namespace selfuzz::check {

// Hears of results as they come, from several threads at once.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void recorded(std::string_view /*lane*/, const Result&) {}
  virtual void finished(const LaneResults&) {}
};

// What the lanes of one run share.
struct Gate {
  const Options& options;
  Listener& listener;
  Hosts& hosts;
  SuiteFinder suite;
  Scheduler scheduler;
  std::atomic<bool> broke_off = false;
};

// Its functions may be called from any task.
class Lane {
 public:
  Lane(std::string_view name, Gate& gate) : gate_(gate), results_{.lane = std::string(name)} {}

  const Options& options() const { return gate_.options; }
  Hosts& hosts() const { return gate_.hosts; }
  // While planning only. Empty under --offline, and the lane is then recorded as left out.
  std::optional<Suite> suite();
  // Whether --only keeps a case.
  bool selects(std::string_view name, std::string_view file = {}) const;
  // The --size, or else the lane's own choice.
  uint64_t size_or(uint64_t usual) const { return options().size == 0 ? usual : options().size; }

  // An exception from `work` fails the lane, and the other tasks go on.
  void add_task(std::vector<size_t> hosts, double seconds, std::function<void()> work);
  void record(Result result);
  // Records the hosts other than `able` as left out. A checkout's hosts are excused if some host is
  // able, since a checkout does not give every role to every host.
  void leave_out_all_but(const std::vector<size_t>& able, std::string_view what);

  // Whether planning gave it neither a task nor a result.
  bool is_empty() const { return unfinished_ == 1 && results_.results.empty(); }
  // Ends planning. A lane that finishes with no result fails.
  void start() { finish_one(); }
  // Once it has finished.
  LaneResults take_results() { return std::move(results_); }

 private:
  void finish_one();

  Gate& gate_;
  std::mutex mutex_;
  LaneResults results_;
  // Planning counts as a task.
  std::atomic<size_t> unfinished_ = 1;
};

// Several lines of a program's output, printable, and only the last ones if there are many.
std::string printable_tail(std::string_view output);

}  // namespace selfuzz::check
