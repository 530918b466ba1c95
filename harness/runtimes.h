// The languages that we have adapters for.
#pragma once

#include <string_view>

#include "harness/launch.h"

namespace selfuzz::harness {

// Takes LANGUAGE, LANGUAGE@VERSION, LANGUAGE:FOLDER or adapter:COMMAND. The host is named after its
// language. Throws std::runtime_error if there is no such host.
Launch launch_adapter(std::string_view text);

bool has_adapter(std::string_view language);
// Whether our adapter runs such a host's sources as they are, with nothing to build.
bool is_interpreted(std::string_view language);

// Launch::seconds_per_unit for a host of that name.
double seconds_per_unit(std::string_view name);

}  // namespace selfuzz::harness
