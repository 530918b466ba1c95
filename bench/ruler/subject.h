// What the ruler measures: a stream of programs. Failures throw std::runtime_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/host.h"

namespace selfuzz::ruler {

struct Entry {
  harness::Request request;
  // The recipe that made it, or the name of its case or record.
  std::string label;
  // For a conformance case. Any other program is held to the unplanted host's answer.
  std::optional<std::string> expectation;
  // The campaign's CPU seconds up to and including this program.
  double charge = 0;

  // Whether `line` gives away a host that should have answered `clean`.
  bool exposes(std::string_view clean, std::string_view line) const;
};

struct Subject {
  std::string name;
  // A campaign's entries carry their charge. Any other subject is charged its time in the replay.
  bool is_campaign = false;
  std::vector<Entry> entries;

  // Equal for equal entries.
  std::string digest() const;
};

// The cheap cases of upstream's conformance suite.
Subject suite_subject();

// Whatever corpus::read_programs() reads.
Subject corpus_subject(const std::filesystem::path& path);

// The first `seconds` of CPU time of a one-job campaign. Needs the run.json beside the trace.
Subject trace_subject(std::string name, const std::filesystem::path& trace, double seconds);

}  // namespace selfuzz::ruler
