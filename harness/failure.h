// How a host's process failed, as its answer to the request at fault.
#pragma once

#include <optional>

#include "harness/host.h"
#include "harness/process.h"

namespace selfuzz::harness {

// For a process that was killed at a limit, or that ended without answering.
Answer failure_of(const Completion& done);

// For output that breaks the protocol.
Answer garbled_output(std::string_view output, std::string_view errors);

// What a sanitizer reported on standard error, such as "AddressSanitizer heap-buffer-overflow".
std::optional<std::string> sanitizer_report(std::string_view errors);

}  // namespace selfuzz::harness
