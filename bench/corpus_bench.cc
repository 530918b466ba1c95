// Merging must take time in proportion to the programs.
#include <benchmark/benchmark.h>

#include "cli/testing.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

// The time is the command's CPU time, with that of its host.
void CorpusMerge(benchmark::State& state, const char* coverage) {
  const corpus::TemporaryFolder folder;
  const std::string count = std::to_string(state.range(0));
  corpus::write_atomically(
      folder.path() / "all.selc",
      harness::output_of(selfuzz_command({"gen", "--seed", "1", "--count", count})));
  for ([[maybe_unused]] auto iteration : state) {
    std::filesystem::remove_all(folder.path() / "merged");
    const auto result =
        run_selfuzz({"corpus", "merge", "merged", "all.selc", coverage}, folder.path());
    if (!result.ok()) throw std::runtime_error(result.errors);
    state.SetIterationTime(result.exit.cpu_seconds);
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
  state.counters["kept"] = static_cast<double>(corpus::files_in(folder.path() / "merged").size());
}

void ten_times_apart(benchmark::internal::Benchmark* merge) {
  merge->Arg(10'000)->Arg(100'000)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(CorpusMerge, model, "--model-only")->Apply(ten_times_apart);
BENCHMARK_CAPTURE(CorpusMerge, rust, "--host=rust")->Apply(ten_times_apart);

}  // namespace
}  // namespace selfuzz::cli
