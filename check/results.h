// What a run of the gate found, and the forms that it is told in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/terminal.h"

namespace selfuzz::check {

// `known` is a failure that is on record. It fails no run.
enum class Outcome : uint8_t { passed, failed, known, left_out };

// One case on one host.
struct Result {
  // Or "model", or "checkout". Empty for a result of the whole lane.
  std::string host;
  std::string name;
  Outcome outcome = Outcome::passed;
  // What went wrong, why it was left out, or what was measured. Printable; may have several lines.
  std::string detail;
  // Where the case is written, if it is.
  std::string file;
  int line = 0;
  // The cases that it stands for.
  uint64_t count = 1;
  double seconds = 0;

  // "NAME (FILE:LINE)", printable.
  std::string title() const;
};

struct Tally {
  uint64_t passed = 0, failed = 0, known = 0, left_out = 0;

  void add(const Result& result);
  // Such as "12 ok" or "2 FAILED, 10 ok, 1 left out"; "-" if there is nothing.
  std::string text() const;
};

struct LaneResults {
  std::string lane;
  // By file, line, name and host, so in the same order whatever the number of jobs.
  std::vector<Result> results;

  Tally tally() const;
  Tally tally(std::string_view host) const;
};

struct Results {
  // The roster's, in order.
  std::vector<std::string> hosts;
  std::vector<std::string> versions;
  std::vector<LaneResults> lanes;
  // What the run was narrowed by, such as lanes that were not asked for.
  std::vector<std::string> narrowed;
  // Whether a lane broke off, say because a host could no longer be started. It has a failure too.
  bool broke_off = false;
  double seconds = 0;
  double cpu_seconds = 0;

  Tally tally() const;
  // The hosts, then whatever else has a result.
  std::vector<std::string> columns() const;
  // Everything that was not checked, a line for each reason.
  std::vector<std::string> left_out() const;
  // "green" only if nothing failed, is known to fail, or was left out. Otherwise "known-faults",
  // "partial" or "failed", the worst that applies.
  std::string_view verdict() const;
};

// The lane-by-host table, what was left out, and the verdict.
std::string format_table(const Results& results, const corpus::Palette& palette = {});
std::string format_json(const Results& results);
std::string format_junit(const Results& results);

}  // namespace selfuzz::check
