// The parts of the report page, each as HTML. Use report.h instead.
#pragma once

#include <string>

#include "triage/report/report.h"

namespace selfuzz::triage {

std::string findings_section(const Report& report);
std::string matrix_section(const Report& report);
std::string charts_section(const corpus::RunRecord& run);
std::string reach_section(const corpus::RunRecord& run);

// 950, 12.3k, 4.5M.
std::string short_count(double count);
// 45 s, 2.5 min, 8 h.
std::string short_duration(double seconds);

}  // namespace selfuzz::triage
