#include "triage/report/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/terminal.h"
#include "triage/junit.h"
#include "triage/variants.h"

namespace selfuzz::triage {
namespace {

JunitCase junit_case_of(const corpus::Finding& finding) {
  using enum JunitCase::Outcome;
  std::string detail = corpus::abbreviated(finding.program, 2000) + "\n\n";
  for (const corpus::HostAnswer& answer : finding.answers)
    detail += fmt::format("{}: {}\n", answer.host, corpus::abbreviated(answer.line));
  if (finding.expected)
    detail += fmt::format("model: {}\n", corpus::abbreviated(*finding.expected));
  const bool known = finding.standing == corpus::Standing::known;
  return {.name = fmt::format("{} {}", finding.kind, finding.id),
          .outcome = fails_run(finding.standing) ? failure : (known ? skipped : passed),
          .message = fmt::format("{}: {}", name_of(finding.standing), finding.reason),
          .detail = fmt::format("{}\n{}", detail, replay_command(finding))};
}

}  // namespace

Harm harm_of(const corpus::Finding& finding) {
  if (finding.kind == "flaky") return Harm::flaky;
  if (finding.kind == "position") return Harm::position;
  if (finding.kind == "hang" || finding.kind == "slow") return Harm::blow_up;
  if (finding.kind == "crash" || finding.kind == "host-error") return Harm::crash;
  Harm harm = Harm::wrong_error;
  for (const corpus::HostAnswer& answer : finding.answers) {
    if (!finding.suspects.empty() && std::ranges::count(finding.suspects, answer.host) == 0)
      continue;
    if (!answer.line.starts_with('!')) return Harm::wrong_answer;
    if (!answer.line.starts_with("!E_")) harm = Harm::crash;
  }
  return harm;
}

Report load_report(const std::filesystem::path& folder) {
  const auto run = folder / "run.json", findings = folder / "findings";
  if (!exists(run) && !is_directory(findings)) {
    throw std::runtime_error(fmt::format(
        "'{}' is not a campaign's folder: it has neither run.json nor findings/", folder.string()));
  }
  Report report{.folder = folder.string()};
  const std::vector<corpus::Finding> records = corpus::load_findings(findings, &report.damaged);
  report.findings = fold_variants(records, find_variants(records));
  std::ranges::sort(report.findings, {}, [](const corpus::Finding& finding) {
    return std::tuple(harm_of(finding), !fails_run(finding.standing),
                      finding.standing == corpus::Standing::fixed, finding.program.size(),
                      finding.id);
  });
  try {
    if (exists(run)) report.run = corpus::parse_run(corpus::read_file(run), run.string());
  } catch (const std::runtime_error& error) {
    report.damaged.emplace_back(error.what());
  }
  return report;
}

std::string format_report_junit(const Report& report) {
  JunitSuite suite{.name = "selfuzz.findings"};
  for (const corpus::Finding& finding : report.findings)
    suite.cases.push_back(junit_case_of(finding));
  // An unreadable record may be a new fault.
  for (const std::string& damage : report.damaged)
    suite.cases.push_back({"unreadable file", JunitCase::Outcome::failure, damage});
  // A clean campaign still needs a case: CI services take an empty file for a broken run.
  const bool ran = report.run && report.run->progress.programs > 0;
  suite.cases.push_back({.name = "campaign",
                         .outcome = ran ? JunitCase::Outcome::passed : JunitCase::Outcome::skipped,
                         .message = "no program is recorded as run",
                         .seconds = ran ? report.run->seconds : 0});
  return format_junit({&suite, 1});
}

}  // namespace selfuzz::triage
