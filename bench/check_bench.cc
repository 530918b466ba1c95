#include <benchmark/benchmark.h>

#include <chrono>
#include <thread>

#include "check/gate.h"
#include "harness/packages.h"
#include "harness/process.h"

namespace selfuzz {
namespace {

// The whole suite, on Python, Rust and the model, against upstream's runner on Python alone. Both
// use one interpreter and one copy of the host. About three minutes.
void conformance_against_upstream(benchmark::State& state) {
  const check::Options options{.lanes = {"conformance"},
                               .jobs = std::thread::hardware_concurrency()};
  // Its runner prefers an importable `sel` to the one beside it, and PYTHONPATH comes first.
  const harness::Command upstream{
      .arguments = {harness::python_interpreter(), "-B", "python/bin/conformance.py"},
      .folder = harness::source_archive(),
      .environment = {"PYTHONPATH=" + harness::python_package().string()}};
  const check::Hosts installed(options.roster);
  for ([[maybe_unused]] auto _ : state) {
    check::Listener silent;
    const check::Results ours = run_gate(options, silent);
    const auto start = std::chrono::steady_clock::now();
    const harness::Completion theirs = run_to_completion(upstream);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;

    const check::Tally python = ours.lanes.front().tally("python");
    if (!theirs.output.contains(std::to_string(python.passed) + " passed, " +
                                std::to_string(python.failed) + " failed"))
      state.SkipWithError("the two runners' results differ");
    state.counters["cases"] = python.passed + python.failed;
    state.counters["check_s"] = ours.seconds;
    state.counters["check_cpu_s"] = ours.cpu_seconds;
    state.counters["cores_busy"] = ours.cpu_seconds / ours.seconds;
    state.counters["upstream_s"] = wall.count();
    state.counters["upstream_cpu_s"] = theirs.exit.cpu_seconds;
    state.counters["ratio"] = wall.count() / ours.seconds;
  }
}
BENCHMARK(conformance_against_upstream)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace selfuzz
