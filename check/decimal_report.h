#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/python_oracle.h"

namespace selfuzz::check {

// What a decimal check found. Faults that look alike are counted, and the shortest is kept.
struct DecimalReport {
  struct Kind {
    // A host, "model", or the file of cases.
    std::string suspect;
    std::string operation;
    // Such as "wrong scale".
    std::string symptom;
    auto operator<=>(const Kind&) const = default;
  };
  struct Mismatch {
    std::string program;
    std::string got;
    std::string want;
    uint64_t count = 1;
  };
  struct OracleFaults {
    harness::OracleFault shortest;
    uint64_t count = 0;
  };
  // A run of a checkout's impl_decimal.
  struct Checker {
    std::string host;
    bool passed = false;
    std::string output;
  };

  uint64_t cases = 0;
  // Each went to every host.
  uint64_t programs = 0;
  // Programs that use a builtin which some host lacks.
  uint64_t left_out = 0;
  std::vector<std::string> hosts;
  std::map<std::string, uint64_t, std::less<>> by_class;
  std::map<std::string, uint64_t, std::less<>> by_operation;
  std::map<Kind, Mismatch> mismatches;
  std::map<decimal::Operation, OracleFaults> oracle_faults;
  std::vector<Checker> checkers;

  void add(Kind kind, Mismatch mismatch);
  void add(harness::OracleFault fault);

  bool passed() const;
  // One line, without its end.
  std::string summary() const;
  // For a terminal: the faults, the counts, then the summary.
  std::string text() const;
  std::string json() const;
};

}  // namespace selfuzz::check
