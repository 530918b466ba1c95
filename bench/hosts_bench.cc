// What the harness adds to a host's own time.
#include <benchmark/benchmark.h>

#include "harness/roster.h"

namespace selfuzz::harness {
namespace {

// `in_host` is the share of the elapsed time that the host spent on the programs themselves.
void HostRoundTrip(benchmark::State& state, const char* host, bool alone) {
  Roster roster({.hosts = {host}});
  const std::vector<Request> batch(
      state.range(0), {.source = R"(A = MAP(LIST(1, 2, 3), _ * 1.5); JOIN(A, "-") & UPPER("x"))"});
  roster.run(batch, {.alone = alone});
  double host_seconds = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Answers& answers : roster.run(batch, {.alone = alone}))
      host_seconds += answers.front().seconds;
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
  state.counters["in_host"] = benchmark::Counter(host_seconds, benchmark::Counter::kIsRate);
}

BENCHMARK_CAPTURE(HostRoundTrip, python, "python", false)->Arg(1)->Arg(256)->UseRealTime();
BENCHMARK_CAPTURE(HostRoundTrip, rust, "rust", false)->Arg(1)->Arg(256)->UseRealTime();
BENCHMARK_CAPTURE(HostRoundTrip, python_alone, "python", true)->Arg(1)->UseRealTime();
BENCHMARK_CAPTURE(HostRoundTrip, rust_alone, "rust", true)->Arg(1)->UseRealTime();

}  // namespace
}  // namespace selfuzz::harness
