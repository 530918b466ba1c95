#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "sql/db/databases.h"
#include "sql/translators.h"
#include "triage/examiner.h"

namespace selfuzz::sql {

// How far one program got.
struct Progress {
  bool translated = false;
  // Against a database; for a stock program, between two hosts or more.
  bool compared = false;
  std::set<std::string_view> excuses;
  // For a program with a verdict: its innermost part that has the same one, with its directives.
  std::string culprit;
};

// Fills in each trial's answers.
void translate(Translators& translators, std::span<triage::Trial> trials,
               const harness::RunOptions& options = {});

// Judges programs that have a `#! sql` directive: the translators against each other, then the
// database against the model.
class SqlExaminer final : public triage::Examiner {
 public:
  SqlExaminer(harness::Roster& roster, bool start_servers)
      : SqlExaminer(roster, std::make_shared<Databases>(start_servers)) {}
  // Examiners of several rosters may take turns on the same databases.
  SqlExaminer(harness::Roster& roster, std::shared_ptr<Databases> databases)
      : translators_(roster), databases_(std::move(databases)) {}

  harness::Roster& roster() override { return translators_.roster(); }
  Translators& translators() { return translators_; }
  Databases& databases() { return *databases_; }

  // A setup that does not fit the tables gives no answers and no verdict, since a reducer tries
  // many such. Throws std::runtime_error on a bad directive, or when a program's database cannot be
  // had.
  void examine(std::span<triage::Trial> trials, const harness::RunOptions& options) override {
    translate(translators_, trials, options);
    judge(trials, options);
  }
  // The second half of examine(), for trials that have their answers.
  std::vector<Progress> judge(std::span<triage::Trial> trials,
                              const harness::RunOptions& options = {},
                              Finishers finishers = Finishers::all);

 private:
  std::optional<triage::Verdict> judge_database(Rule& rule, const std::string& setup,
                                                harness::Answers& answers, Finishers finishers,
                                                Progress& progress);

  Translators translators_;
  std::shared_ptr<Databases> databases_;
};

// Throws std::runtime_error, with the cause, unless a program from a user has a good `#! sql`
// directive and a setup that fits the tables.
void require_usable(std::string_view program);

}  // namespace selfuzz::sql
