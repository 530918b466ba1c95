// How fast each database is compared, and what that costs on top of the hosts' own translating.
#include <benchmark/benchmark.h>

#include <chrono>

#include "corpus/file.h"
#include "gen/sql/programs.h"
#include "sql/campaign.h"
#include "sql/examiner.h"

namespace selfuzz::sql {
namespace {

constexpr uint64_t kSqlBlocks = 250;

double seconds_to_translate(harness::Roster& roster, Dialect dialect) {
  std::vector<triage::Trial> trials;
  for (uint64_t block = 0; block < kSqlBlocks; ++block)
    for (std::string& program : gen::sql::generate_block(1, block, {dialect}))
      trials.push_back({std::move(program)});
  Translators translators(roster);
  const auto start = std::chrono::steady_clock::now();
  translate(translators, trials);
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// `of_hosts_alone` is the campaign's rate over that of translating its programs in one batch, and
// doing nothing more. Starting the server and recording each fault once are left out.
void SqlCampaign(benchmark::State& state, Dialect dialect) try {
  harness::Roster roster({});
  const corpus::TemporaryFolder findings;
  const double hosts_alone = seconds_to_translate(roster, dialect);
  for ([[maybe_unused]] auto iteration : state) {
    const Tally tally = run_campaign(roster, {.dialects = {dialect},
                                              .start_servers = true,
                                              .runs = kSqlBlocks * gen::sql::kProgramsPerBlock,
                                              .findings = findings.path(),
                                              .known = {known_sql_findings()}})
                            .tallies.front();
    state.SetIterationTime(tally.seconds);
    state.SetItemsProcessed(tally.programs);
    state.counters["of_hosts_alone"] = hosts_alone / tally.seconds;
  }
} catch (const std::runtime_error& error) {
  state.SkipWithError(error.what());
}

BENCHMARK_CAPTURE(SqlCampaign, sqlite, Dialect::sqlite)->Iterations(1)->UseManualTime();
BENCHMARK_CAPTURE(SqlCampaign, postgresql, Dialect::postgresql)->Iterations(1)->UseManualTime();
BENCHMARK_CAPTURE(SqlCampaign, mariadb, Dialect::mariadb)->Iterations(1)->UseManualTime();

void SqlGeneration(benchmark::State& state) {
  uint64_t block = 0;
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(gen::sql::generate_block(1, block++, {}));
  state.SetItemsProcessed(state.iterations() * gen::sql::kProgramsPerBlock);
}
BENCHMARK(SqlGeneration);

}  // namespace
}  // namespace selfuzz::sql
