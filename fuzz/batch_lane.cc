#include "fuzz/batch_lane.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "corpus/hash.h"
#include "fuzz/schedule.h"
#include "harness/request.h"

namespace selfuzz::fuzz {
namespace {

// An adapter gains little past a few hundred; a stock runner must earn back its start-up.
constexpr size_t kAdapterBatch = 256;
constexpr size_t kStockBatch = 4'000;
constexpr uint64_t kEffortPerProgram = 2'000;

bool all_persistent(const harness::Roster& roster) {
  return std::ranges::all_of(roster.hosts(), &harness::HostInfo::persistent);
}

harness::RosterOptions with_stand_ins(harness::RosterOptions options) {
  options.stand_ins = true;
  return options;
}

}  // namespace

BatchLane::BatchLane(const CampaignOptions& options, std::function<bool()> hurrying)
    : options_(options),
      roster_(options.roster),
      examiner_(roster_),
      triage_roster_(with_stand_ins(options.roster)),
      triage_examiner_(triage_roster_),
      triage_(triage_examiner_, {.folder = options.out / "findings",
                                 .known = options.known,
                                 .seed = options.seed,
                                 .stopping = std::move(hurrying)}),
      batch_size_(all_persistent(roster_) ? kAdapterBatch : kStockBatch) {}

bool BatchLane::can_carry(const Entry& entry) const {
  if (entry.opinion.refused_size && !language().modelled) return false;
  const harness::Request request = harness::request_for(entry.program);
  return std::ranges::all_of(roster_.hosts(),
                             [&](const harness::HostInfo& host) { return host.can_take(request); });
}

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
    audit_.offer(entry.program);
    result.trials.push_back({std::move(entry.program), std::move(entry.opinion)});
    result.recipes.push_back(entry.recipe);
  }
  queued_effort_ = 0;
  examiner_.examine(result.trials, {});
  return result;
}

std::vector<corpus::Finding> BatchLane::look_into(const BatchResult& batch) {
  std::vector<corpus::Finding> findings = triage_.submit(batch.trials);
  add_oracle_faults(findings);
  return findings;
}

std::vector<corpus::Finding> BatchLane::finish() {
  std::vector<corpus::Finding> findings = triage_.finish();
  audit_.flush();
  add_oracle_faults(findings);
  return findings;
}

void BatchLane::add_oracle_faults(std::vector<corpus::Finding>& findings) {
  for (; oracle_faults_reported_ < audit_.faults().size(); ++oracle_faults_reported_) {
    const harness::OracleFault& fault = audit_.faults()[oracle_faults_reported_];
    const decimal::Step& step = fault.step;
    const decimal::OperationInfo& operation = decimal::describe(step.operation);
    corpus::Finding finding{
        .id = corpus::hash_name(fmt::format("oracle {}", operation.name)),
        .kind = "oracle",
        .program = fmt::format("# {}|{}|{}", operation.name, step.a, step.b),
        .evidence = {{"boost", step.answer}, {"python-decimal", fault.python}},
        .reason = "selfuzz's own two decimal oracles differ, so no host is blamed.",
        .seed = options_.seed};
    findings.push_back(corpus::save_finding(options_.out / "findings", std::move(finding)));
  }
}

}  // namespace selfuzz::fuzz
