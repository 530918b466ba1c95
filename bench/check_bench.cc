#include <benchmark/benchmark.h>

#include <thread>

#include "check/gate.h"
#include "harness/packages.h"
#include "harness/process.h"
#include "harness/stopwatch.h"

namespace selfuzz {
namespace {

// The whole suite on Python and Rust, without the model and with it, against upstream's runner on
// Python alone. All use one interpreter and one copy of the host. About four minutes.
void conformance_against_upstream(benchmark::State& state) {
  check::Options options{.lanes = {"conformance"}, .jobs = std::thread::hardware_concurrency()};
  // Its runner prefers an importable `sel` to the one beside it, and PYTHONPATH comes first.
  const harness::Command upstream{
      .arguments = {harness::python_interpreter(), "-B", "python/bin/conformance.py"},
      .folder = harness::source_archive(),
      .environment = {"PYTHONPATH=" + harness::python_package().string()}};
  const check::Hosts installed(options.roster);
  for ([[maybe_unused]] auto _ : state) {
    check::Listener silent;
    options.roster.use_model = true;
    const double with_model = run_gate(options, silent).seconds;
    options.roster.use_model = false;
    const check::Results ours = run_gate(options, silent);
    const harness::Stopwatch stopwatch;
    const harness::Completion theirs = run_to_completion(upstream);
    const double wall = stopwatch.seconds();

    const check::Tally python = ours.lanes.front().tally("python");
    if (!theirs.output.contains(std::to_string(python.passed) + " passed, " +
                                std::to_string(python.failed) + " failed"))
      state.SkipWithError("the two runners' results differ");
    state.counters["cases"] = python.passed + python.failed;
    state.counters["check_s"] = ours.seconds;
    state.counters["check_cpu_s"] = ours.cpu_seconds;
    state.counters["cores_busy"] = ours.cpu_seconds / ours.seconds;
    state.counters["upstream_s"] = wall;
    state.counters["upstream_cpu_s"] = theirs.exit.cpu_seconds;
    state.counters["ratio"] = wall / ours.seconds;
    state.counters["ratio_with_model"] = wall / with_model;
  }
}
BENCHMARK(conformance_against_upstream)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace selfuzz
