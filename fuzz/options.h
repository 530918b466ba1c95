#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "fuzz/strategy.h"
#include "harness/roster.h"

namespace selfuzz::fuzz {

struct CampaignOptions {
  harness::RosterOptions roster;
  uint64_t seed = 0;
  // Programs to put to the hosts. With this limit alone, a seed repeats.
  std::optional<uint64_t> runs;
  std::optional<double> seconds;
  size_t jobs = 1;
  // Holds findings/, corpus/ and run.json, and is resumed.
  std::filesystem::path out;
  bool stop_on_finding = false;
  // Files of known findings.
  std::vector<std::filesystem::path> known;
  Strategy strategy = Strategy::guided;
  // Whether to leave every program that the hosts got in trace-JOB.jsonl.
  bool trace = false;
};

}  // namespace selfuzz::fuzz
