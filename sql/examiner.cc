#include "sql/examiner.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "model/directives.h"
#include "model/parser.h"
#include "sql/between_hosts.h"
#include "sql/cause.h"
#include "sql/db/setup.h"

namespace selfuzz::sql {
namespace {

Rule rule_of(const model::Directives& directives) {
  return {gen::sql::parse_target(directives.sql), directives.source};
}

bool has_answered(const harness::Answer& answer) {
  return answer.status == harness::Status::answered;
}

triage::Verdict verdict_of(const Cause& cause, Dialect dialect) {
  const Mismatch& mismatch = cause.mismatch;
  return {
      // One kind, since one fault may be a rejection on one server and a wrong answer on another.
      .kind = "sql-result",
      .suspects = mismatch.only_hosts,
      .reason = mismatch.rejection
                    ? "The server rejects the translation of a program that has a value."
                    : "The database gives another answer, and no caveat names the difference.",
      .signature = cause.signature,
      .evidence = {{"at", cause.source},
                   {"SQL", mismatch.sql},
                   {"in memory", mismatch.in_memory},
                   {std::string(name_of(dialect)), mismatch.in_database}},
      .names_cause = true};
}

}  // namespace

void translate(Translators& translators, std::span<triage::Trial> trials,
               const harness::RunOptions& options) {
  std::vector<Rule> rules;
  for (const triage::Trial& trial : trials)
    rules.push_back(rule_of(model::split_directives(trial.program)));
  auto answers = translators.ask_all(rules, options);
  for (size_t index = 0; index < trials.size(); ++index)
    trials[index].answers = std::move(answers[index]);
}

std::vector<Progress> SqlExaminer::judge(std::span<triage::Trial> trials,
                                         const harness::RunOptions& options, Finishers finishers) {
  std::vector<Progress> progress;
  for (triage::Trial& trial : trials) {
    model::Directives directives = model::split_directives(trial.program);
    Rule rule = rule_of(directives);
    Progress& own = progress.emplace_back();
    // The model has no opinion of a translation.
    trial.opinion.emplace();
    trial.verdict = judge_translators(translators_, rule, trial.answers, options);
    if (trial.verdict) {
      own.translated = own.compared = true;
    } else if (rule.target.stock) {
      const auto has_sql = [](const harness::Answer& answer) {
        return answer.line.contains(" | ") || answer.line.contains("SELECT ");
      };
      own.translated = std::ranges::any_of(trial.answers, has_sql);
      own.compared = std::ranges::count_if(trial.answers, has_sql) > 1;
    } else {
      trial.verdict =
          judge_database(rule, directives.setup.value_or(""), trial.answers, finishers, own);
    }
    if (!trial.verdict) continue;
    directives.source = rule.source;
    own.culprit = model::join_directives(directives);
  }
  return progress;
}

std::optional<triage::Verdict> SqlExaminer::judge_database(Rule& rule, const std::string& setup,
                                                           harness::Answers& answers,
                                                           Finishers finishers,
                                                           Progress& progress) {
  const auto answer = std::ranges::find_if(answers, has_answered);
  const auto translation = answer == answers.end() ? std::nullopt : parse_translation(answer->line);
  const auto program = model::parse(rule.source);
  if (!translation || !program) return std::nullopt;
  Tables& tables = databases_->tables(rule.target.dialect);
  const auto& rows = tables.load(setup);
  if (!rows) {
    answers.assign(answers.size(), {});
    return std::nullopt;
  }

  const Bench bench{translators_, tables.database(), *rows, finishers};
  Comparison comparison = compare(bench, rule, *program, *translation);
  progress.translated = comparison.translated;
  progress.compared = comparison.compared;
  progress.excuses = std::move(comparison.excuses);
  if (!comparison.mismatch) return std::nullopt;
  const Cause cause = find_cause(bench, rule, *std::move(comparison.mismatch));
  if (!cause.excuse.empty()) {
    progress.excuses.insert(cause.excuse);
    return std::nullopt;
  }
  rule.source = cause.source;
  triage::Verdict verdict = verdict_of(cause, rule.target.dialect);
  if (!verdict.suspects.empty()) return verdict;
  for (size_t host = 0; host < answers.size(); ++host)
    if (has_answered(answers[host])) verdict.suspects.push_back(roster().hosts()[host].name);
  return verdict;
}

void require_usable(std::string_view program) {
  const model::Directives directives = model::split_directives(program);
  gen::sql::parse_target(directives.sql);
  if (const auto rows = rows_of_setup(directives.setup.value_or("")); !rows)
    throw std::runtime_error("the setup of a SQL program must fill T and U, but " + rows.error());
}

}  // namespace selfuzz::sql
