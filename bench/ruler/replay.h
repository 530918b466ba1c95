// Which faults of a set a subject notices. docs/ruler.md gives the method and its limits.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bench/ruler/judge.h"

namespace selfuzz::ruler {

struct Fate {
  // The subject's first entry that noticed the fault, and its charge by then.
  std::optional<size_t> noticed_by;
  double seconds = 0;
  // The entries that ran its site while it was still unnoticed.
  uint64_t reached_by = 0;
};

struct Score {
  // One for each fault.
  std::vector<Fate> fates;
  // The whole charge.
  double seconds = 0;
  // Entries that the unplanted host did not answer in time, or cannot take.
  uint64_t skipped = 0;
};

enum class Method : uint8_t {
  // One host with every fault behind a switch.
  switches,
  // One host for each fault: far slower, and there to check the other.
  plain,
};

// The judge must be of the same faults.
Score replay(const Subject& subject, std::span<const Fault> faults, Judge& judge, Method method);

}  // namespace selfuzz::ruler
