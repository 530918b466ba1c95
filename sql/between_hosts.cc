#include "sql/between_hosts.h"

#include <fmt/core.h>

#include "model/parser.h"
#include "sql/constructs.h"
#include "sql/parts.h"
#include "sql/shapes.h"

namespace selfuzz::sql {
namespace {

// The class of a host's failure, without its own words. Empty if it answered properly.
std::string failure_in(const harness::Answer& answer) {
  if (answer.status != harness::Status::answered) return answer.line;
  // A stock runner reports a failure in place of one lane.
  size_t start = 0;
  if (!answer.line.starts_with("!HOST ")) {
    start = answer.line.starts_with('{') ? std::string::npos : answer.line.find(" || !HOST ");
    if (start == std::string::npos) return "";
    start += 4;
  }
  return answer.line.substr(start, answer.line.find(':', start) - start);
}

std::optional<triage::Verdict> trouble_in(const harness::Answers& answers,
                                          const std::vector<harness::HostInfo>& hosts) {
  std::vector<size_t> asked;
  for (size_t host = 0; host < answers.size(); ++host)
    if (answers[host].status != harness::Status::not_asked) asked.push_back(host);
  triage::Verdict verdict{.names_cause = true};
  for (const size_t host : asked) {
    const std::string failure = failure_in(answers[host]);
    if (failure.empty()) continue;
    verdict.suspects.push_back(hosts[host].name);
    if (verdict.signature.empty()) verdict.signature = failure;
  }
  if (!verdict.suspects.empty()) {
    verdict.kind = "sql-failure";
    verdict.reason = "A translator must give SQL or a refusal.";
    return verdict;
  }
  for (const size_t host : asked) {
    verdict.suspects.push_back(hosts[host].name);
    if (verdict.signature.empty())
      verdict.signature = disagreement_between(answers[asked.front()].line, answers[host].line);
  }
  if (verdict.signature.empty()) return std::nullopt;
  verdict.kind = "sql-disagreement";
  verdict.reason = "Every translator must give the same bytes, and nothing says which is right.";
  return verdict;
}

}  // namespace

std::optional<triage::Verdict> judge_translators(Translators& translators, Rule& rule,
                                                 const harness::Answers& answers,
                                                 const harness::RunOptions& options) {
  constexpr size_t kMostParts = 64;
  const auto& hosts = translators.roster().hosts();
  auto verdict = trouble_in(answers, hosts);
  if (!verdict) return verdict;
  const auto program = model::parse(rule.source);
  if (!program) return verdict;
  std::vector<Rule> parts;
  for (std::string& part : parts_of(*program, rule.target.stock))
    if (parts.size() < kMostParts) parts.push_back({rule.target, std::move(part)});
  const auto answers_to_parts = translators.ask_all(parts, {.only = options.only});
  for (size_t part = 0; part < parts.size(); ++part) {
    if (!trouble_in(answers_to_parts[part], hosts)) continue;
    rule = parts[part];
    return judge_translators(translators, rule, answers_to_parts[part], options);
  }
  // The planner works on a whole pipeline, so no one step is to blame for a plan.
  if (!verdict->signature.starts_with("plan:")) {
    verdict->signature += " at " + construct_of(focus_of(*program));
  } else if (const std::string_view shape = planner_shape_of(*program); !shape.empty()) {
    verdict->signature = fmt::format("plan: {}", shape);
  }
  return verdict;
}

}  // namespace selfuzz::sql
