#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "corpus/finding.h"
#include "fuzz/options.h"
#include "harness/decimal_audit.h"
#include "triage/examiner.h"
#include "triage/triage.h"

namespace selfuzz::fuzz {

// A program bound for the hosts.
struct Entry {
  std::string program;
  model::Opinion opinion;
  // Empty for a seed.
  std::optional<size_t> recipe;
};

struct BatchResult {
  std::vector<triage::Trial> trials;
  // One for each trial.
  std::vector<std::optional<size_t>> recipes;
};

// Queues programs, puts each full batch to every host, and hands what they disagree on to triage.
// A batch is closed by count or by modelled effort, never by the clock.
class BatchLane {
 public:
  BatchLane(const CampaignOptions& options, std::function<bool()> hurrying);

  const model::Language& language() const { return roster_.language(); }
  // Whether every host can be asked: a stock runner takes no setup, for one.
  // Nor is a host of another version given what only today's caps make small.
  bool can_carry(const Entry& entry) const;
  bool should_avoid(const Entry& entry) {
    return triage_.should_avoid(entry.program, entry.opinion);
  }

  // What earlier runs left in the folder, run again.
  std::vector<corpus::Finding> recheck() { return triage_.recheck(); }

  // Quick hosts also try programs that the others do not get, against the model.
  bool takes_spares() const { return language().modelled && !roster_.quick_hosts().empty(); }
  void add_spare(Entry entry) { spares_.push_back(std::move(entry)); }
  bool has_batch_of_spares() const { return spares_.size() >= batch_size_; }
  BatchResult run_spares();

  void add(Entry entry);
  size_t queued() const { return queue_.size(); }
  bool is_full() const;
  BatchResult run();
  // Returns the findings met for the first time.
  std::vector<corpus::Finding> look_into(const BatchResult& batch);
  // The findings that were put off.
  std::vector<corpus::Finding> finish();
  uint64_t audited() const { return audit_.checked(); }
  // Ends the hosts' processes, which adds their CPU time to this one's.
  void stop_hosts();

 private:
  BatchResult examine(std::vector<Entry> entries, std::vector<size_t> hosts);
  void add_oracle_faults(std::vector<corpus::Finding>& findings);

  const CampaignOptions& options_;
  harness::Roster roster_;
  triage::HostExaminer examiner_;
  // Triage has host processes of its own, so that what it tries cannot change the state or the
  // coverage of those that the campaign's programs run in.
  harness::Roster triage_roster_;
  triage::HostExaminer triage_examiner_;
  triage::Triage triage_;
  harness::DecimalAudit audit_;
  size_t oracle_faults_reported_ = 0;
  std::vector<Entry> queue_;
  std::vector<Entry> spares_;
  uint64_t queued_effort_ = 0;
  size_t batch_size_;
};

}  // namespace selfuzz::fuzz
