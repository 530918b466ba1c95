#include "triage/record.h"

#include <fmt/format.h>

#include <algorithm>

#include "corpus/formats.h"
#include "corpus/terminal.h"
#include "model/directives.h"
#include "triage/face.h"

namespace selfuzz::triage {
namespace {

// What a conformance case should ask for, and on what ground.
std::optional<std::pair<std::string, std::string>> wanted_answer(const corpus::Finding& finding) {
  if (finding.expected) return std::pair(*finding.expected, "the model's");
  for (const corpus::HostAnswer& answer : finding.answers) {
    const bool is_answer = !answer.line.starts_with('!') || answer.line.starts_with("!E_");
    if (!is_answer || std::ranges::count(finding.suspects, answer.host) > 0) continue;
    return std::pair(answer.line,
                     fmt::format("only what {} answers; settle it by the specification",
                                 corpus::printable(answer.host)));
  }
  return std::nullopt;
}

std::string conformance_case(const corpus::Finding& finding) {
  const model::Directives directives = model::split_directives(finding.program);
  const auto wanted = wanted_answer(finding);
  if (!wanted || !directives.sql.empty() || !corpus::fits_selt(directives.source) ||
      !corpus::fits_selt(directives.setup.value_or(""))) {
    return {};
  }
  // A case that every host passes would show nothing.
  const std::string_view line = result_of(wanted->first);
  const auto passes = [&](const corpus::HostAnswer& answer) {
    return result_of(answer.line) == line;
  };
  if (finding.kind != "slow" && std::ranges::all_of(finding.answers, passes)) return {};
  return corpus::format_selt({.name = "fuzz." + finding.id,
                              .note = fmt::format("Found by selfuzz ({}). The expectation is {}.",
                                                  finding.kind, wanted->second),
                              .setup = directives.setup,
                              .source = directives.source,
                              .expectation = corpus::expectation_of(line)});
}

}  // namespace

void show_in(corpus::Finding& finding, const Trial& trial, const harness::Roster& roster) {
  finding.program = trial.program;
  finding.roster_flags = roster.options().flags();
  finding.answers.clear();
  for (size_t host = 0; host < trial.answers.size(); ++host) {
    const harness::Answer& answer = trial.answers[host];
    const harness::HostInfo& info = roster.hosts()[host];
    if (answer.status == harness::Status::not_asked) continue;
    finding.answers.push_back({info.name, info.version, answer.line, answer.diagnostics});
  }
  finding.expected = trial.opinion ? trial.opinion->line : std::nullopt;
  const Verdict verdict = trial.verdict.value_or(Verdict{.reason = "All agree on it now."});
  if (finding.kind != "history" && finding.kind != "flaky" && trial.verdict)
    finding.kind = verdict.kind;
  finding.suspects = verdict.suspects;
  finding.reason = verdict.reason;
  finding.signature = verdict.signature;
  finding.evidence = verdict.evidence;
  finding.selt = conformance_case(finding);
}

corpus::Finding record_of(const Trial& trial, const Cause& cause, const harness::Roster& roster) {
  corpus::Finding finding{.id = cause.id(),
                          .original = trial.program,
                          .witnesses = cause.hosts,
                          .symptom = cause.symptom,
                          .needs = format_needs(cause.needs)};
  show_in(finding, trial, roster);
  return finding;
}

}  // namespace selfuzz::triage
