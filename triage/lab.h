#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "triage/examiner.h"
#include "triage/task.h"

namespace selfuzz::triage {

// What examining a trial took, in units of one small program. It depends on no clock.
double effort_of(const Trial& trial);

// Runs tasks in lockstep, so that their questions to the hosts share a batch, and never asks the
// same question twice.
class Lab {
 public:
  // What `co_await lab.ask(...)` waits on.
  struct Question : std::suspend_always {
    void await_suspend(std::coroutine_handle<> task) {
      asker = task;
      lab.waiting_.push_back(this);
    }
    // The effort that the answers took.
    double await_resume() const { return effort; }

    Lab& lab;
    std::span<Trial> trials;
    harness::RunOptions options;
    std::coroutine_handle<> asker;
    double effort = 0;
  };

  explicit Lab(Examiner& examiner, std::function<bool()> stopping = {});

  Examiner& examiner() { return examiner_; }
  // Whether a batch costs so much to start that fewer, larger ones are better.
  bool prefers_large_batches() const { return prefers_large_batches_; }
  // Tasks should then return what they have.
  bool stopping() const { return stopping_ && stopping_(); }
  // Programs sent to the examiner.
  uint64_t calls() const { return calls_; }

  // Fills each trial's verdict. Only with `options.alone` is it always asked afresh, and so sure
  // to get its answers too.
  Question ask(std::span<Trial> trials, harness::RunOptions options) {
    return {{}, *this, trials, std::move(options)};
  }
  // Null if the question is new.
  const std::optional<Verdict>* recall(const Trial& trial,
                                       const harness::RunOptions& options) const;

  template <typename Result>
  std::vector<Result> run(std::vector<Task<Result>> tasks) {
    for (auto& task : tasks) task.start();
    answer_until_done();
    std::vector<Result> results;
    results.reserve(tasks.size());
    for (auto& task : tasks) results.push_back(task.await_resume());
    return results;
  }
  template <typename Result>
  Result run(Task<Result> task) {
    task.start();
    answer_until_done();
    return task.await_resume();
  }

 private:
  void answer_until_done();
  void answer(std::span<Question* const> questions);

  Examiner& examiner_;
  std::function<bool()> stopping_;
  bool prefers_large_batches_;
  std::vector<Question*> waiting_;
  std::unordered_map<uint64_t, std::optional<Verdict>> verdicts_;
  uint64_t calls_ = 0;
};

}  // namespace selfuzz::triage
