#include "sql/campaign.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "corpus/paths.h"
#include "harness/stopwatch.h"
#include "sql/examiner.h"
#include "sql/rounds.h"
#include "triage/triage.h"

namespace selfuzz::sql {
namespace {

void count(const Progress& progress, Tally& tally) {
  ++tally.programs;
  tally.translated += progress.translated;
  tally.compared += progress.compared;
  tally.unexcused += progress.compared && progress.excuses.empty();
  for (const std::string_view excuse : progress.excuses) ++tally.excuses[std::string(excuse)];
}

class Campaign {
 public:
  Campaign(harness::Roster& roster, const CampaignOptions& options)
      : options_(options),
        examiner_(roster, options.start_servers),
        triage_(examiner_, {.folder = options.findings,
                            .known = options.known,
                            .seed = options.seed,
                            .stopping = [this] { return interrupted(); }}) {}

  CampaignResult run() {
    choose_targets();
    std::vector<Tally*> running;
    std::vector<Target> targets;
    for (Tally& tally : result_.tallies) {
      if (!tally.skipped.empty()) continue;
      running.push_back(&tally);
      targets.push_back(tally.target);
    }
    Rounds rounds(examiner_.roster().options(), targets, options_.seed, options_.runs);
    stopwatch_ = {};
    while (!is_over()) {
      const harness::Stopwatch stopwatch;
      std::optional<Round> round = rounds.next();
      if (!round) break;
      const std::vector<Progress> progress =
          examiner_.judge(round->trials, {}, finishers_in_turn(round->turn));
      Tally& tally = *running[round->turn % running.size()];
      // Translating may have been hidden behind triage, or behind another dialect's round.
      tally.seconds += std::max(stopwatch.seconds(), round->translating_seconds);
      for (const Progress& each : progress) count(each, tally);
      submit(round->trials, progress);
    }
    return std::move(result_);
  }

 private:
  bool interrupted() const { return options_.stopping && options_.stopping(); }

  bool is_over() const {
    return interrupted() || (options_.seconds > 0 && stopwatch_.seconds() >= options_.seconds) ||
           (options_.stop_on_finding &&
            std::ranges::any_of(result_.findings, corpus::fails_run, &corpus::Finding::standing));
  }

  void choose_targets() {
    const Translators& translators = examiner_.translators();
    if (translators.adapters() == 0 && translators.stock_runners() < 2) {
      throw std::runtime_error(
          "nothing to compare: this needs an adapter that translates (--host python or rust), or "
          "a --checkout with two hosts that offer impl_sqlfuzz");
    }
    std::vector<Dialect> dialects;
    for (const Dialect dialect : gen::sql::kDialects)
      if (options_.dialects.empty() || std::ranges::count(options_.dialects, dialect) > 0)
        dialects.push_back(dialect);
    if (translators.adapters() > 0) choose_databases(dialects);
    if (translators.stock_runners() < 2) return;
    for (const Dialect dialect : dialects)
      result_.tallies.push_back({.target = {.dialect = dialect, .stock = true}});
  }

  void choose_databases(std::span<const Dialect> dialects) {
    const auto absent = examiner_.databases().open(dialects);
    for (const Dialect dialect : dialects) {
      Tally& tally = result_.tallies.emplace_back(Target{dialect});
      if (options_.dialects.empty() && absent.contains(dialect)) {
        tally.skipped = absent.at(dialect);
      } else {
        tally.server_version = examiner_.databases().tables(dialect).database().version();
      }
    }
  }

  // A signature names its fault, so triage need only see the first program that has it.
  void submit(std::span<const triage::Trial> trials, std::span<const Progress> progress) {
    std::vector<triage::Trial> fresh;
    for (size_t index = 0; index < trials.size(); ++index) {
      const auto& verdict = trials[index].verdict;
      if (verdict && signatures_.insert(verdict->signature).second)
        fresh.push_back({progress[index].culprit});
    }
    if (fresh.empty()) return;
    examiner_.examine(fresh, {});
    for (const corpus::Finding* finding : triage_.explain(fresh)) {
      if (finding == nullptr ||
          std::ranges::count(result_.findings, finding->id, &corpus::Finding::id) > 0)
        continue;
      if (options_.on_finding) options_.on_finding(*finding);
      result_.findings.push_back(*finding);
    }
  }

  const CampaignOptions& options_;
  SqlExaminer examiner_;
  triage::Triage triage_;
  harness::Stopwatch stopwatch_;
  std::set<std::string> signatures_;
  CampaignResult result_;
};

}  // namespace

uint64_t CampaignResult::programs() const {
  uint64_t total = 0;
  for (const Tally& tally : tallies) total += tally.programs;
  return total;
}

bool CampaignResult::passed() const {
  return std::ranges::none_of(findings, corpus::fails_run, &corpus::Finding::standing) &&
         std::ranges::none_of(tallies, &Tally::compared_too_little);
}

CampaignResult run_campaign(harness::Roster& roster, const CampaignOptions& options) {
  return Campaign(roster, options).run();
}

std::filesystem::path known_sql_findings() { return corpus::data_path("corpus/known-sql.toml"); }

}  // namespace selfuzz::sql
