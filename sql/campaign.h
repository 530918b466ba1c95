#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "corpus/finding.h"
#include "gen/sql/dialect.h"
#include "harness/roster.h"

namespace selfuzz::sql {

// About ten seconds on the published hosts.
inline constexpr uint64_t kDefaultRuns = 3600;

struct CampaignOptions {
  // Each must have a server. With none named, every dialect that has one runs.
  std::vector<gen::sql::Dialect> dialects;
  bool start_servers = false;
  uint64_t seed = 1;
  // Programs over all dialects, rounded up so that each gets a whole block.
  uint64_t runs = kDefaultRuns;
  // Counted from when the servers are up; 0 for no limit.
  double seconds = 0;
  bool stop_on_finding = false;
  // Where findings are saved.
  std::filesystem::path findings;
  std::vector<std::filesystem::path> known;
  // Asked between blocks, for an interrupt.
  std::function<bool()> stopping;
  std::function<void(const corpus::Finding&)> on_finding;
};

// What one dialect's programs came to, against its database or else between stock runners.
struct Tally {
  gen::sql::Target target;
  // Why it did not run, if it did not.
  std::string skipped;
  std::string server_version;
  uint64_t programs = 0;
  uint64_t translated = 0;
  uint64_t compared = 0;
  // Compared, and no excuse was used.
  uint64_t unexcused = 0;
  // Programs, by the excuse that they used.
  std::map<std::string, uint64_t> excuses;
  // On the clock, triage aside.
  double seconds = 0;

  // So few comparisons mean that a translator refuses nearly everything, and the run shows nothing.
  bool compared_too_little() const { return compared * 20 < programs; }
};

struct CampaignResult {
  std::vector<Tally> tallies;
  // Known ones too.
  std::vector<corpus::Finding> findings;

  uint64_t programs() const;
  // No new finding, and enough compared in each dialect.
  bool passed() const;
};

// The same seed and runs give the same result. Throws std::runtime_error if no host translates, or
// if a server that was asked for cannot be used.
CampaignResult run_campaign(harness::Roster& roster, const CampaignOptions& options);

// The shipped file of known findings.
std::filesystem::path known_sql_findings();

}  // namespace selfuzz::sql
