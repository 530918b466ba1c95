#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace selfuzz::check {

// Runs tasks side by side, longest first, so that the threads finish together.
class Scheduler {
 public:
  struct Task {
    // The hosts that it keeps busy.
    std::vector<size_t> hosts;
    // An estimate, which only orders the tasks.
    double seconds = 0;
    // Must not throw.
    std::function<void()> work;
  };

  // For each host, how many tasks may use it at once; at least 1.
  explicit Scheduler(std::vector<size_t> host_caps) : free_slots_(std::move(host_caps)) {}

  // May be called from a task.
  void add(Task task);
  // Returns when no task is left.
  void run(size_t threads);

 private:
  // Waits for a task whose hosts are free. Empty once all work is done.
  std::optional<Task> take();
  void release(const Task& task);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::multimap<double, Task, std::greater<>> waiting_;
  std::vector<size_t> free_slots_;
  size_t running_ = 0;
};

}  // namespace selfuzz::check
