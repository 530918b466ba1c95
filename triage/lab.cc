#include "triage/lab.h"

#include <algorithm>
#include <map>

#include "corpus/hash.h"

namespace selfuzz::triage {
namespace {

// In small programs, of which the Python host answers one or two thousand a second.
constexpr double kWorkPerProgram = 200;
constexpr double kBlowUpEffort = 1000;
constexpr double kTentativeEffort = 60;
constexpr double kRestartEffort = 150;
constexpr double kStockBatchEffort = 1500;
// Of a program's effort, where only quick hosts are asked.
constexpr double kQuickHostShare = 0.4;
constexpr size_t kMostRemembered = 50'000;

// A host may stall on what the model finds cheap, and yet earn no verdict for it. A fixed charge
// keeps the clock out of all other questions.
double stall_effort(const Trial& trial) {
  constexpr double kStallSeconds = 0.1, kStallEffort = 100, kSecondsAllowedPerEffort = 0.01;
  const double allowed = std::max(kStallSeconds, kSecondsAllowedPerEffort * effort_of(trial));
  const auto stalled = [&](const harness::Answer& answer) { return answer.seconds > allowed; };
  return std::ranges::any_of(trial.answers, stalled) ? kStallEffort : 0;
}

uint64_t key_of(const Trial& trial, const harness::RunOptions& options) {
  auto hosts = static_cast<uint64_t>(1'000 * options.patience *
                                     (options.least_seconds + options.slow_seconds));
  for (const size_t host : options.only) hosts = hosts * 131 + host + 1;
  for (const size_t host : options.alike) hosts = hosts * 137 + host + 1;
  return corpus::hash(trial.program, hosts);
}

}  // namespace

double effort_of(const Trial& trial) {
  const uint64_t work = trial.program.size() + (trial.opinion ? trial.opinion->cost : 0);
  double effort = 1 + static_cast<double>(work) / kWorkPerProgram;
  if (trial.verdict && trial.verdict->symptom == kBlowUp)
    effort += trial.verdict->tentative ? kTentativeEffort : kBlowUpEffort;
  if (trial.verdict && (trial.verdict->kind == "crash" || trial.verdict->kind == "hang"))
    effort += kRestartEffort;
  return effort;
}

Lab::Lab(Examiner& examiner, std::function<bool()> stopping)
    : examiner_(examiner),
      stopping_(std::move(stopping)),
      prefers_large_batches_(!std::ranges::all_of(examiner.roster().hosts(),
                                                  &harness::HostInfo::takes_small_batches)) {}

const std::optional<Verdict>* Lab::recall(const Trial& trial,
                                          const harness::RunOptions& options) const {
  const auto found = options.alone ? verdicts_.end() : verdicts_.find(key_of(trial, options));
  return found == verdicts_.end() ? nullptr : &found->second;
}

void Lab::answer_until_done() {
  while (!waiting_.empty()) {
    const std::vector<Question*> round = std::exchange(waiting_, {});
    std::map<harness::RunOptions, std::vector<Question*>> batches;
    for (Question* question : round) batches[question->options].push_back(question);
    for (const auto& [options, questions] : batches) answer(questions);
    for (const Question* question : round) question->asker.resume();
  }
}

void Lab::answer(std::span<Question* const> questions) {
  harness::RunOptions options = questions.front()->options;
  options.provisional = true;
  if (verdicts_.size() > kMostRemembered) verdicts_.clear();
  std::vector<Trial> batch;
  std::unordered_map<uint64_t, size_t> places;
  std::vector<Question*> payers;
  for (Question* question : questions) {
    for (const Trial& trial : question->trials) {
      if (recall(trial, options) != nullptr) continue;
      if (!places.emplace(key_of(trial, options), batch.size()).second) continue;
      batch.push_back({trial.program, trial.opinion});
      payers.push_back(question);
    }
  }
  if (!batch.empty()) examiner_.examine(batch, options);
  calls_ += batch.size();

  const auto is_quick = [&](size_t host) {
    return std::ranges::count(examiner_.roster().quick_hosts(), host) > 0;
  };
  const bool only_quick = !options.only.empty() && std::ranges::all_of(options.only, is_quick);
  const double share = only_quick ? kQuickHostShare : 1;
  const double start_up = prefers_large_batches_ ? kStockBatchEffort : 0;
  for (size_t place = 0; place < batch.size(); ++place) {
    payers[place]->effort += share * effort_of(batch[place]) + stall_effort(batch[place]) +
                             start_up / static_cast<double>(options.alone ? 1 : batch.size());
    std::optional<Verdict> verdict = batch[place].verdict;
    if (verdict) verdict->evidence.clear();
    if (!options.alone) verdicts_[key_of(batch[place], options)] = std::move(verdict);
  }
  for (Question* question : questions) {
    for (Trial& trial : question->trials) {
      const auto place = places.find(key_of(trial, options));
      if (place != places.end()) {
        trial = batch[place->second];
      } else {
        trial.verdict = *recall(trial, options);
      }
    }
  }
}

}  // namespace selfuzz::triage
