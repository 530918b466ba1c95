#include "bench/ruler/replay.h"

#include <algorithm>

namespace selfuzz::ruler {
namespace {

// Most faults fall to the first few programs, and a large batch would meet each of them many times.
constexpr size_t kLargestBatch = 128;
// No switch can bring about what a fault does during import, so this many entries get its own host.
constexpr size_t kEntriesForImportFaults = 300;

class Replay {
 public:
  Replay(const Subject& subject, std::span<const Fault> faults, Judge& judge)
      : subject_(subject), judge_(judge), host_(InstrumentedHost::with_faults(faults)) {
    score_.fates.resize(faults.size());
  }

  Score run(Method method) {
    const size_t count = subject_.entries.size();
    for (size_t next = 0; next < count;) {
      const size_t end = std::min(count, next + std::min(1 + (next / 16), kLargestBatch));
      std::vector<Trial> trials = run_clean(next, end);
      while (method == Method::switches && !trials.empty()) trials = run_faulty(std::move(trials));
      next = end;
    }
    const Reach imported = host_.reach_of_imports();
    for (size_t fault = 0; fault < score_.fates.size(); ++fault) {
      if (method == Method::plain) {
        run_plainly(fault, count);
      } else if (imported.contains(fault)) {
        run_plainly(fault, std::min(count, kEntriesForImportFaults));
      }
      Fate& fate = score_.fates[fault];
      if (fate.noticed_by) fate.seconds = charges_[*fate.noticed_by];
    }
    return score_;
  }

 private:
  // An entry, and faults that it reaches, to be switched on together.
  struct Trial {
    size_t entry;
    std::vector<size_t> faults;
  };

  bool is_open(size_t fault, size_t entry) const {
    return entry < score_.fates[fault].noticed_by.value_or(SIZE_MAX);
  }

  std::vector<Trial> run_clean(size_t begin, size_t end) {
    std::vector<InstrumentedHost::Question> questions;
    for (size_t at = begin; at < end; ++at) questions.push_back({&subject_.entries[at].request});
    batch_ = host_.ask(questions);
    batch_begin_ = begin;
    std::vector<Trial> trials;
    for (size_t at = begin; at < end; ++at) {
      const InstrumentedHost::Reply& clean = batch_[at - begin];
      const double own_time = clean.answered ? clean.seconds : 0;
      score_.seconds =
          subject_.is_campaign ? subject_.entries[at].charge : score_.seconds + own_time;
      charges_.push_back(score_.seconds);
      lines_.push_back(clean.answered ? std::optional(clean.line) : std::nullopt);
      if (!clean.answered) {
        ++score_.skipped;
        continue;
      }
      add_first_trials(at, clean.reach, trials);
    }
    return trials;
  }

  void add_first_trials(size_t entry, const Reach& reach, std::vector<Trial>& trials) {
    Trial together{entry};
    for (const auto& [fault, count] : reach) {
      if (!is_open(fault, entry)) continue;
      // One that mostly ends up alone changes the host's path, and would cost a search each time.
      const bool is_loner = 2 * times_alone_[fault] > ++score_.fates[fault].reached_by + 16;
      (is_loner ? trials.emplace_back(entry) : together).faults.push_back(fault);
    }
    trials.push_back(std::move(together));
  }

  // Returns the trials that must follow.
  std::vector<Trial> run_faulty(std::vector<Trial> trials) {
    for (Trial& trial : trials) {
      std::erase_if(trial.faults, [&](size_t fault) { return !is_open(fault, trial.entry); });
    }
    std::erase_if(trials, [](const Trial& trial) { return trial.faults.empty(); });
    std::vector<InstrumentedHost::Question> questions;
    for (const Trial& trial : trials) {
      // Running out of this time only sends the program to the judge.
      const double seconds = 0.03 + (5 * batch_[trial.entry - batch_begin_].seconds);
      questions.push_back({&subject_.entries[trial.entry].request, trial.faults, seconds});
    }
    const std::vector<InstrumentedHost::Reply> replies = host_.ask(questions);
    std::vector<Trial> next;
    for (size_t at = 0; at < trials.size(); ++at) follow_up(trials[at], replies[at], next);
    return next;
  }

  void follow_up(const Trial& trial, const InstrumentedHost::Reply& faulty,
                 std::vector<Trial>& next) {
    const Entry& entry = subject_.entries[trial.entry];
    const InstrumentedHost::Reply& clean = batch_[trial.entry - batch_begin_];
    if (trial.faults.size() == 1) {
      const size_t fault = trial.faults.front();
      ++times_alone_[fault];
      if (!is_open(fault, trial.entry) || !entry.exposes(clean.line, faulty.line)) return;
      if (judge_.notices(entry, fault)) score_.fates[fault].noticed_by = trial.entry;
      return;
    }
    // With an unchanged answer, a fault is cleared unless another may have steered around it.
    std::vector<size_t> unclear = trial.faults;
    if (faulty.line == clean.line) {
      std::erase_if(unclear, [&](size_t fault) {
        return faulty.reach.contains(fault) && faulty.reach.at(fault) >= clean.reach.at(fault);
      });
    }
    const bool is_smaller = unclear.size() < trial.faults.size();
    const auto middle = unclear.begin() + (is_smaller ? 0 : unclear.size() / 2);
    next.push_back({trial.entry, {unclear.begin(), middle}});
    next.push_back({trial.entry, {middle, unclear.end()}});
  }

  void run_plainly(size_t fault, size_t entry_count) {
    std::optional<size_t>& noticed_by = score_.fates[fault].noticed_by;
    const size_t count = std::min(entry_count, noticed_by.value_or(SIZE_MAX));
    if (count == 0) return;
    const auto first =
        judge_.first_to_notice(std::span(subject_.entries).first(count), lines_, fault);
    if (first) noticed_by = first;
  }

  const Subject& subject_;
  Judge& judge_;
  InstrumentedHost host_;
  Score score_;
  std::map<size_t, uint64_t> times_alone_;
  // For each entry so far.
  std::vector<double> charges_;
  std::vector<std::optional<std::string>> lines_;
  // The clean replies to the entries from batch_begin_ on.
  std::vector<InstrumentedHost::Reply> batch_;
  size_t batch_begin_ = 0;
};

}  // namespace

Score replay(const Subject& subject, std::span<const Fault> faults, Judge& judge, Method method) {
  return Replay(subject, faults, judge).run(method);
}

}  // namespace selfuzz::ruler
