// The model's run of an example, which tells what it costs and how a stock runner can be given it.
#pragma once

#include <optional>
#include <string>

#include "check/examples.h"

namespace selfuzz::check {

struct Rehearsal {
  // Empty if the budget ran out.
  std::optional<std::string> line;
  uint64_t cost = 0;
};

Rehearsal rehearse(const Example& example, uint64_t budget);

// Stock runners take no setup. This is the example with its setup pasted in front of its source,
// unless that changes the model's answer, as it does at the depth cap.
std::optional<std::string> pasted_source(const Example& example, const Rehearsal& rehearsal,
                                         uint64_t budget);

// An answer to pasted_source(), with an error's position counted from the source again.
std::string unpasted_line(const Example& example, std::string line);

}  // namespace selfuzz::check
