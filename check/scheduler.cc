#include "check/scheduler.h"

#include <algorithm>
#include <thread>

namespace selfuzz::check {

void Scheduler::add(Task task) {
  const std::scoped_lock lock(mutex_);
  const double seconds = task.seconds;
  waiting_.emplace(seconds, std::move(task));
  changed_.notify_one();
}

void Scheduler::run(size_t threads) {
  std::vector<std::jthread> workers(threads);
  for (std::jthread& worker : workers) {
    worker = std::jthread([this] {
      while (const std::optional<Task> task = take()) {
        task->work();
        release(*task);
      }
    });
  }
}

std::optional<Scheduler::Task> Scheduler::take() {
  const auto can_start = [&](const auto& entry) {
    return std::ranges::all_of(entry.second.hosts,
                               [&](size_t host) { return free_slots_[host] > 0; });
  };
  std::unique_lock lock(mutex_);
  while (running_ > 0 || !waiting_.empty()) {
    if (const auto next = std::ranges::find_if(waiting_, can_start); next != waiting_.end()) {
      for (const size_t host : next->second.hosts) --free_slots_[host];
      ++running_;
      return std::move(waiting_.extract(next).mapped());
    }
    changed_.wait(lock);
  }
  return std::nullopt;
}

void Scheduler::release(const Task& task) {
  const std::scoped_lock lock(mutex_);
  for (const size_t host : task.hosts) ++free_slots_[host];
  --running_;
  changed_.notify_all();
}

}  // namespace selfuzz::check
