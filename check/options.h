#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "harness/roster.h"

namespace selfuzz::check {

// How to come by upstream's pinned suite.
enum class Fetch : uint8_t { when_needed, offline, cached, live };

struct Options {
  harness::RosterOptions roster;
  // Empty for all.
  std::vector<std::string> lanes;
  // Keeps the cases whose name or file holds one of these. Empty for all.
  std::vector<std::string> only;
  // Leaves out the cases that take some host seconds.
  bool quick = false;
  uint64_t seed = 1;
  size_t jobs = 1;
  // By host name, how many of the jobs may use it at once.
  std::map<std::string, size_t> host_jobs;
  // Files of known findings, the shipped one among them; empty under --no-known.
  std::vector<std::filesystem::path> known;

  Fetch fetch = Fetch::when_needed;
  // Holds conformance/. Empty for that of the first host's checkout, or else the pinned one.
  std::filesystem::path suite;
  // Markdown files and folders, in place of the suite's and our own.
  std::vector<std::filesystem::path> docs;
  // Programs for the fuzz, sql and decimal lanes, and rows for scale. 0 for each lane's own choice.
  uint64_t size = 0;
};

}  // namespace selfuzz::check
