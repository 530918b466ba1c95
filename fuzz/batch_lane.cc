#include "fuzz/batch_lane.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "corpus/hash.h"
#include "fuzz/schedule.h"
#include "harness/request.h"

namespace selfuzz::fuzz {
namespace {

constexpr uint64_t kEffortPerProgram = 2'000;

// An adapter gains little past a few hundred. A stock runner must earn back its start-up, though
// in a checkout the slow ones have stand-ins.
size_t batch_size_for(const harness::RosterOptions& options) {
  if (!options.batches.empty()) return 4'000;
  return options.checkouts.empty() ? 256 : 1'024;
}

harness::RosterOptions with_stand_ins(harness::RosterOptions options, bool wants_coverage) {
  options.stand_ins = true;
  options.wants_coverage = wants_coverage;
  return options;
}

}  // namespace

BatchLane::BatchLane(const CampaignOptions& options, std::function<bool()> hurrying)
    : options_(options),
      roster_(with_stand_ins(options.roster, options.strategy == Strategy::guided)),
      examiner_(roster_),
      triage_roster_(with_stand_ins(options.roster, false)),
      triage_examiner_(triage_roster_),
      triage_(triage_examiner_, {.folder = options.out / "findings",
                                 .known = options.known,
                                 .seed = options.seed,
                                 .stopping = std::move(hurrying),
                                 .follows_folder = !options.runs}),
      batch_size_(batch_size_for(options.roster)) {}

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
  for (const Entry& entry : queue_) audit_.offer(entry.program);
  queued_effort_ = 0;
  return examine(std::exchange(queue_, {}), {});
}

BatchResult BatchLane::run_spares() {
  return examine(std::exchange(spares_, {}), roster_.quick_hosts());
}

BatchResult BatchLane::examine(std::vector<Entry> entries, std::vector<size_t> hosts) {
  BatchResult result;
  for (Entry& entry : entries) {
    result.trials.push_back({std::move(entry.program), std::move(entry.opinion)});
    result.recipes.push_back(entry.recipe);
  }
  harness::RunOptions options{.only = std::move(hosts)};
  // Which answers are a little slow depends on the clock, so a counted run does not follow them up.
  if (!options_.runs) options.slow_seconds = triage::kNotableSeconds;
  examiner_.examine(result.trials, options);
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
