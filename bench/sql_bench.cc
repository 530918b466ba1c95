// How fast each database is compared, and what that costs on top of the hosts' own translating.
#include <benchmark/benchmark.h>

#include "bench/sql_cost.h"
#include "harness/stopwatch.h"
#include "sql/examiner.h"

namespace selfuzz::sql {
namespace {

// The hosts translate the campaign's programs in one batch, and nothing more is done.
Cost hosts_cost_per_program(Dialect dialect, uint64_t blocks) {
  std::vector<triage::Trial> trials;
  for (uint64_t block = 0; block < blocks; ++block)
    for (std::string& program : gen::sql::generate_block(kBenchSeed, block, {dialect}))
      trials.push_back({std::move(program)});
  harness::Roster roster({});
  Translators translators(roster);
  translate(translators, std::span(trials).first(1));
  const harness::Stopwatch stopwatch;
  translate(translators, trials);
  const double elapsed = stopwatch.seconds();
  double cpu_seconds = 0;
  for (const triage::Trial& trial : trials)
    for (const harness::Answer& answer : trial.answers) cpu_seconds += answer.seconds;
  return {elapsed / trials.size(), cpu_seconds / trials.size()};
}

// `share` needs two idle cores. The figures for a CPU-second hold on a busy machine too.
void SqlCampaign(benchmark::State& state, Dialect dialect, uint64_t blocks) try {
  for ([[maybe_unused]] auto iteration : state) {
    const Cost hosts = hosts_cost_per_program(dialect, blocks);
    const Cost campaign = cost_per_program({&dialect, 1}, {}, blocks);
    state.counters["campaign_per_s"] = 1 / campaign.seconds;
    state.counters["hosts_alone_per_s"] = 1 / hosts.seconds;
    state.counters["share"] = hosts.seconds / campaign.seconds;
    state.counters["campaign_per_cpu_s"] = 1 / campaign.cpu_seconds;
    state.counters["hosts_alone_per_cpu_s"] = 1 / hosts.cpu_seconds;
  }
} catch (const std::runtime_error& error) {
  state.SkipWithError(error.what());
}

void run_once_in_seconds(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(SqlCampaign, sqlite, Dialect::sqlite, 600)->Apply(run_once_in_seconds);
BENCHMARK_CAPTURE(SqlCampaign, postgresql, Dialect::postgresql, 300)->Apply(run_once_in_seconds);
BENCHMARK_CAPTURE(SqlCampaign, mariadb, Dialect::mariadb, 300)->Apply(run_once_in_seconds);

void SqlGeneration(benchmark::State& state) {
  uint64_t block = 0;
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(gen::sql::generate_block(kBenchSeed, block++, {}));
  state.SetItemsProcessed(state.iterations() * gen::sql::kProgramsPerBlock);
}
BENCHMARK(SqlGeneration);

}  // namespace
}  // namespace selfuzz::sql
