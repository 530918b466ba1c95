// The uninstrumented model against the Rust host, on the corpus that SELFUZZ_BASELINE names. The
// target is five times the host's speed, with the same answers.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <ctime>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "harness/roster.h"
#include "model/opinion.h"

namespace selfuzz::bench {
namespace {

// The one known fault that upstream's generator reaches: where RGROUPS finds nothing the hosts give
// NULL, and SPEC 7.8 gives the empty list, so reading the result fails with another code.
bool differ_by_empty_rgroups(std::string_view program, std::string_view model,
                             std::string_view host) {
  return program.contains("RGROUPS") && model.starts_with("!E_NO_SCALAR@") &&
         host == "!E_NULL" + std::string(model.substr(model.find('@')));
}

void model_against_rust(benchmark::State& state) {
  const char* baseline = std::getenv("SELFUZZ_BASELINE");
  if (baseline == nullptr) return state.SkipWithError("set SELFUZZ_BASELINE to a .selc file");
  const std::vector<std::string> programs =
      corpus::parse_selc(corpus::read_file(baseline), baseline);

  std::vector<model::Opinion> opinions(programs.size());
  const std::clock_t start = std::clock();
  for ([[maybe_unused]] auto pass : state) {
    for (size_t i = 0; i < programs.size(); ++i) opinions[i] = model::opinion_of(programs[i]);
  }
  const double model_seconds =
      static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / state.iterations();

  std::vector<harness::Request> requests;
  requests.reserve(programs.size());
  for (size_t i = 0; i < programs.size(); ++i) {
    requests.push_back({.source = programs[i], .cost = opinions[i].cost});
  }
  const std::vector<harness::Answers> answers = harness::Roster({.hosts = {"rust"}}).run(requests);
  double rust_seconds = 0;
  size_t known_differences = 0;
  size_t differences = 0;
  for (size_t i = 0; i < programs.size(); ++i) {
    rust_seconds += answers[i][0].seconds;
    const std::string line = opinions[i].line.value_or("");
    if (line == answers[i][0].line) continue;
    ++(differ_by_empty_rgroups(programs[i], line, answers[i][0].line) ? known_differences
                                                                      : differences);
  }

  state.counters["model_per_second"] = programs.size() / model_seconds;
  state.counters["rust_per_second"] = programs.size() / rust_seconds;
  state.counters["times_rust"] = rust_seconds / model_seconds;
  state.counters["empty_rgroups"] = known_differences;
  if (differences > 0) {
    state.SkipWithError(("answers differ on " + std::to_string(differences) + " programs").c_str());
  }
}
BENCHMARK(model_against_rust)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace selfuzz::bench
