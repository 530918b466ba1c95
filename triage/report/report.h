// What a campaign left in its folder, for people and for CI.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "corpus/finding.h"
#include "corpus/run_record.h"

namespace selfuzz::triage {

// What a fault does to someone who relies on the host, worst first.
enum class Harm : uint8_t { wrong_answer, crash, wrong_error, blow_up, position, flaky };
Harm harm_of(const corpus::Finding& finding);

struct Report {
  std::string folder;
  // By harm; within one harm, those that fail a run come first and fixed ones last.
  std::vector<corpus::Finding> findings;
  std::optional<corpus::RunRecord> run;
  // One line for each file that could not be read.
  std::vector<std::string> damaged;
};

// Reads what it can of findings/ and run.json. Throws std::runtime_error if there is neither.
Report load_report(const std::filesystem::path& folder);

// One page with no script, which loads nothing else.
std::string format_report_page(const Report& report);

// A test case for each finding: known ones are skipped, and fixed ones pass.
std::string format_report_junit(const Report& report);

}  // namespace selfuzz::triage
