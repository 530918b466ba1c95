// The tracked page that gives each host's result on each of upstream's suites.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "check/lane.h"

namespace selfuzz::check {

// The page for these results. Empty unless the conformance and docs lanes ran whole.
std::optional<std::string> format_suite_report(const Results& results, const Options& options);

enum class ReportAction : uint8_t { warn, verify, update };

// Holds the page in `file` against the results, or rewrites it. An empty `file` is the project's
// own, which is for the default roster and suite. A page that is out of date, or that these results
// cannot make, adds a failure to them; under `warn` the first is a warning and the second nothing.
void tend_suite_report(Results& results, const Options& options, std::filesystem::path file,
                       ReportAction action, Listener& listener);

}  // namespace selfuzz::check
