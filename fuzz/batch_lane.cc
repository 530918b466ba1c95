#include "fuzz/batch_lane.h"

#include <algorithm>
#include <utility>

#include "fuzz/schedule.h"

namespace selfuzz::fuzz {
namespace {

// An adapter gains little past a few hundred; a stock runner must earn back its start-up.
constexpr size_t kAdapterBatch = 256;
constexpr size_t kStockBatch = 4'000;
constexpr uint64_t kEffortPerProgram = 2'000;

bool all_persistent(const harness::Roster& roster) {
  return std::ranges::all_of(roster.hosts(), &harness::HostInfo::persistent);
}

}  // namespace

BatchLane::BatchLane(const CampaignOptions& options, std::function<bool()> stopping)
    : roster_(options.roster),
      examiner_(roster_),
      triage_roster_(options.roster),
      triage_examiner_(triage_roster_),
      triage_(triage_examiner_, {.folder = options.out / "findings",
                                 .known = options.known,
                                 .seed = options.seed,
                                 .stopping = std::move(stopping)}),
      batch_size_(all_persistent(roster_) ? kAdapterBatch : kStockBatch) {}

void BatchLane::add(Entry entry) {
  queued_effort_ += effort_of(entry.program, entry.opinion);
  queue_.push_back(std::move(entry));
}

void BatchLane::stop_hosts() {
  roster_.restart();
  triage_roster_.restart();
}

bool BatchLane::is_full() const {
  return queue_.size() >= batch_size_ || queued_effort_ >= batch_size_ * kEffortPerProgram;
}

BatchResult BatchLane::run() {
  BatchResult result;
  for (Entry& entry : std::exchange(queue_, {})) {
    result.trials.push_back({std::move(entry.program), std::move(entry.opinion)});
    result.recipes.push_back(entry.recipe);
  }
  queued_effort_ = 0;
  examiner_.examine(result.trials, {});
  result.findings = triage_.submit(result.trials);
  return result;
}

}  // namespace selfuzz::fuzz
