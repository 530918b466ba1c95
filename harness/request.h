#pragma once

#include <string_view>

#include "harness/host.h"

namespace selfuzz::harness {

// The request that a program's setup and observe directives ask for; see model/directives.h.
Request request_for(std::string_view program, uint64_t cost = 0);

}  // namespace selfuzz::harness
