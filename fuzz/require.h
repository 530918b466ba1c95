#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>

namespace selfuzz::fuzz {

// For in-process targets: aborts with a line that ClusterFuzz groups crashes by.
inline void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::print(stderr, "Assertion failure: {}\n", property);
  std::abort();
}

}  // namespace selfuzz::fuzz
