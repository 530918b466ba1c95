// Single faults for the pinned Python host.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "harness/planted_host.h"

namespace selfuzz::ruler {

struct Fault {
  // Its place in all_faults().
  size_t site = 0;
  // operator, constant, boundary, copy or statement.
  std::string kind;
  size_t line = 0;
  harness::HostEdit edit;
};

// Every fault that may be drawn, in source order.
std::vector<Fault> all_faults();

// Distinct faults, which depend on the seed and the pinned release alone. A smaller set is the
// start of a larger one. Throws std::runtime_error if the host has fewer.
std::vector<Fault> draw_faults(size_t count, uint64_t seed);

// Equal for equal sets of edits.
std::string digest_of(std::span<const Fault> faults);

}  // namespace selfuzz::ruler
