#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/run_record.h"
#include "harness/request.h"
#include "harness/roster.h"
#include "harness/stopwatch.h"

namespace selfuzz {
namespace {

// Runs a campaign on the published hosts into `out`. `cores` is a list for taskset, or empty.
corpus::RunRecord timed_campaign(const std::filesystem::path& out,
                                 std::vector<std::string> arguments,
                                 const std::string& cores = "") {
  arguments.insert(arguments.begin(), {"fuzz", "--seed", "101", "--out", out});
  harness::Command command = cli::selfuzz_command(std::move(arguments));
  if (!cores.empty()) command.arguments.insert(command.arguments.begin(), {"taskset", "-c", cores});
  const harness::Completion run = harness::run_to_completion(command);
  if (run.exit.code > 1 || run.exit.signal != 0) throw std::runtime_error(run.errors);
  return corpus::parse_run(corpus::read_file(out / "run.json"), "run.json");
}

double programs_per_second(const corpus::RunRecord& run) {
  return run.progress.programs / run.seconds;
}

std::vector<harness::Request> traced_requests(const std::filesystem::path& trace) {
  std::vector<harness::Request> requests;
  std::ifstream lines(trace);
  for (std::string line; std::getline(lines, line);) {
    const auto entry = nlohmann::json::parse(line);
    requests.push_back(harness::request_for(entry["program"].get<std::string>(), entry["cost"]));
  }
  return requests;
}

// A campaign on every core, then its own programs put to the same hosts with nothing else to do.
void campaign_against_hosts_alone(benchmark::State& state) {
  const size_t jobs = std::thread::hardware_concurrency();
  for ([[maybe_unused]] auto _ : state) {
    const corpus::TemporaryFolder out;
    const corpus::RunRecord run =
        timed_campaign(out.path(), {"--time", "60s", "--trace", "--jobs", std::to_string(jobs)});
    std::vector<std::vector<harness::Request>> shares(jobs);
    for (size_t job = 0; job < jobs; ++job)
      shares[job] = traced_requests(out.path() / fmt::format("trace-{}.jsonl", job));
    const harness::Stopwatch stopwatch;
    {
      std::vector<std::jthread> threads;
      threads.reserve(jobs);
      for (const auto& share : shares)
        threads.emplace_back([&share] { harness::Roster({}).run(share); });
    }
    const double alone = stopwatch.seconds();
    state.counters["campaign_per_s"] = programs_per_second(run);
    state.counters["hosts_alone_per_s"] = run.progress.programs / alone;
    state.counters["share"] = alone / run.seconds;
    state.counters["median_bytes"] = run.progress.median_length();
  }
}
BENCHMARK(campaign_against_hosts_alone)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

void campaign_two_jobs_against_one(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    const corpus::TemporaryFolder out;
    const double one = programs_per_second(
        timed_campaign(out.path() / "1", {"--time", "30s", "--jobs", "1"}, "0"));
    const double two = programs_per_second(
        timed_campaign(out.path() / "2", {"--time", "30s", "--jobs", "2"}, "0,1"));
    state.counters["one_per_s"] = one;
    state.counters["two_per_s"] = two;
    state.counters["ratio"] = two / one;
  }
}
BENCHMARK(campaign_two_jobs_against_one)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

// Speed in the second and the last fifth of a run, and the engine's memory. The first fifth is left
// out because the ladders' share is still growing then.
void campaign_long_run(benchmark::State& state) {
  const char* time = std::getenv("SELFUZZ_LONG_RUN");
  if (time == nullptr) {
    state.SkipWithError("set SELFUZZ_LONG_RUN to a time, such as 30m");
    return;
  }
  for ([[maybe_unused]] auto _ : state) {
    const corpus::TemporaryFolder out;
    const corpus::RunRecord run = timed_campaign(out.path(), {"--time", time, "--jobs", "1"});
    const auto speed_in_fifth = [&](size_t fifth) {
      const size_t last = run.timeline.size() - 1;
      const corpus::Sample& from = run.timeline[last * (fifth - 1) / 5];
      const corpus::Sample& to = run.timeline[last * fifth / 5];
      return (to.programs - from.programs) / (to.seconds - from.seconds);
    };
    state.counters["early_per_s"] = speed_in_fifth(2);
    state.counters["late_per_s"] = speed_in_fifth(5);
    state.counters["peak_MB"] = run.progress.peak_megabytes;
  }
}
BENCHMARK(campaign_long_run)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace selfuzz
