// Every layer of checks, over every host.
#pragma once

#include <span>

#include "check/lane.h"

namespace selfuzz::check {

struct LaneEntry {
  std::string_view name;
  std::string_view summary;
  void (*plan)(Lane& lane);
  // Such a lane is no part of a run, unless it is named or a --checkout has something for it.
  bool is_checkouts_own = false;
};

std::span<const LaneEntry> all_lanes();

// Throws std::runtime_error, before any lane runs, for an unknown lane or host name, a host that
// cannot run, or a suite that is malformed or cannot be had.
Results run_gate(const Options& options, Listener& listener);

}  // namespace selfuzz::check
