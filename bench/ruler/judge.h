#pragma once

#include <map>
#include <optional>
#include <span>

#include "bench/ruler/hosts.h"
#include "bench/ruler/subject.h"

namespace selfuzz::ruler {

// Decides whether a program notices a fault, on the real host with and without the text edit.
// Faults are named by their places in the set, which must outlive the judge.
class Judge {
 public:
  explicit Judge(std::span<const Fault> faults);

  // Each host runs the program in a process that has run nothing else.
  bool notices(const Entry& entry, size_t fault);

  // The first entry that notices the fault, found by running all of them on its own host.
  // `clean` has the unplanted host's line for each, or nothing for one that is to be skipped.
  std::optional<size_t> first_to_notice(std::span<const Entry> entries,
                                        std::span<const std::optional<std::string>> clean,
                                        size_t fault);

 private:
  std::unique_ptr<harness::Adapter> start(size_t fault);

  std::span<const Fault> faults_;
  harness::Adapter unplanted_;
  std::map<size_t, FaultyHost> planted_;
};

}  // namespace selfuzz::ruler
