#include "sql/campaign.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <set>
#include <stdexcept>

#include "corpus/paths.h"
#include "gen/sql/programs.h"
#include "sql/examiner.h"
#include "triage/triage.h"

namespace selfuzz::sql {
namespace {

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void count(const Progress& progress, Tally& tally) {
  ++tally.programs;
  tally.translated += progress.translated;
  tally.compared += progress.compared;
  tally.unexcused += progress.compared && progress.excuses.empty();
  for (const std::string_view excuse : progress.excuses) ++tally.excuses[std::string(excuse)];
}

struct Round {
  std::vector<triage::Trial> trials;
  double translating_seconds = 0;
};

class Campaign {
 public:
  Campaign(harness::Roster& roster, const CampaignOptions& options)
      : options_(options),
        roster_ahead_(roster.options()),
        translators_ahead_(roster_ahead_),
        examiner_(roster, options.start_servers),
        triage_(examiner_, {.folder = options.findings,
                            .known = options.known,
                            .seed = options.seed,
                            .stopping = [this] { return interrupted(); }}) {}

  CampaignResult run() {
    choose_targets();
    start_ = std::chrono::steady_clock::now();
    std::vector<Tally*> running;
    for (Tally& tally : result_.tallies)
      if (tally.skipped.empty()) running.push_back(&tally);
    const auto prepare = [&](uint64_t turn) {
      return std::async(std::launch::async, &Campaign::translated_round, this,
                        turn / running.size(), running[turn % running.size()]->target);
    };
    if (options_.runs == 0) return std::move(result_);
    auto next = prepare(0);
    for (uint64_t turn = 0; next.valid() && !is_over(); ++turn) {
      const auto start = std::chrono::steady_clock::now();
      auto [trials, translating_seconds] = next.get();
      const bool is_last =
          (turn + 1) % running.size() == 0 && result_.programs() + trials.size() >= options_.runs;
      if (!is_last) next = prepare(turn + 1);
      const std::vector<Progress> progress = examiner_.judge(trials);
      Tally& tally = *running[turn % running.size()];
      // Translating may have been hidden behind triage, or behind another dialect's round.
      tally.seconds += std::max(seconds_since(start), translating_seconds);
      for (const Progress& each : progress) count(each, tally);
      submit(trials, progress);
    }
    return std::move(result_);
  }

 private:
  bool interrupted() const { return options_.stopping && options_.stopping(); }

  bool is_over() const {
    return interrupted() || (options_.seconds > 0 && seconds_since(start_) >= options_.seconds) ||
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

  Round translated_round(uint64_t round, Target target) {
    const auto start = std::chrono::steady_clock::now();
    // A stock runner pays its start-up for each batch.
    const uint64_t blocks = target.stock ? 8 : 1;
    std::vector<triage::Trial> trials;
    for (uint64_t block = round * blocks; block < (round + 1) * blocks; ++block)
      for (std::string& program : generate_block(options_.seed, block, target))
        trials.push_back({std::move(program)});
    translate(translators_ahead_, trials);
    return {std::move(trials), seconds_since(start)};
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
  // A second set of hosts translates the next round while this one is compared.
  harness::Roster roster_ahead_;
  Translators translators_ahead_;
  SqlExaminer examiner_;
  triage::Triage triage_;
  std::chrono::steady_clock::time_point start_;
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
