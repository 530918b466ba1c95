// Reduction: time, host calls and size over findings of 2 KB, beside Shrink Ray's.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <map>

#include "corpus/text.h"
#include "gen/generator.h"
#include "harness/process.h"
#include "harness/stopwatch.h"
#include "model/parser.h"
#include "triage/reducer.h"
#include "triage/testing.h"

namespace selfuzz::triage {
namespace {

// Generated programs that meet a planted fault, each among others that run well, in a list.
std::vector<Trial> findings_of_2_kb(PlantedBench& bench, size_t count) {
  const gen::Generator generator({});
  Random random(1);
  const auto next_program = [&](bool failing) {
    for (;;) {
      const std::string program = generator.fresh(random);
      const bool may_fail = program.contains("LEN(") || program.contains("BACKWARDS") ||
                            program.contains("LTRIM") || program.contains("LOWER") ||
                            program.contains("SIGN");
      const model::Opinion opinion = model::opinion_of(program, 2'000);
      if (may_fail != failing || program.contains('#') || program.size() > 400 ||
          opinion.line.value_or("!").starts_with('!')) {
        continue;
      }
      if (bench.examine_one(program).verdict.has_value() == failing) return "(" + program + ")";
    }
  };
  std::vector<Trial> findings;
  while (findings.size() < count) {
    std::string program = next_program(true);
    while (program.size() < 2'000) {
      const std::string other = next_program(false);
      program = random.one_in(2) ? fmt::format("{}, {}", other, program)
                                 : fmt::format("{}, {}", program, other);
    }
    if (Trial trial = bench.examine_one(program); trial.verdict)
      findings.push_back(std::move(trial));
  }
  return findings;
}

struct Measure {
  double seconds = 0;
  double calls = 0;
  std::string program;
};

Measure by_selfuzz(PlantedBench& bench, const Trial& finding) {
  Lab lab(bench.examiner);
  std::string program = lab.run(reduce(lab, finding, {})).trail.back().program;
  return {.calls = static_cast<double>(lab.calls()), .program = std::move(program)};
}

// Shrink Ray's test hands each candidate to this process, so both reducers ask the same warm host
// for the same signature.
Measure by_shrink_ray(PlantedBench& bench, const Trial& finding) {
  const corpus::TemporaryFolder temporary;
  const auto& folder = temporary.path();
  corpus::write_atomically(folder / "finding.sel", finding.program);
  // A test may be killed before it reads its answer, so each answer names its test.
  corpus::write_atomically(folder / "test.sh", R"sh(#!/bin/sh
here=$(dirname "$0")
echo "$$ $1" > "$here/ask"
while read -r test status < "$here/answer"; do [ "$test" = $$ ] && exit "$status"; done
)sh");
  std::filesystem::permissions(folder / "test.sh", std::filesystem::perms::owner_all);
  const auto open_pipe = [&](const char* name) {
    mkfifo((folder / name).c_str(), S_IRUSR | S_IWUSR);
    return harness::Descriptor(open((folder / name).c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
  };
  const harness::Descriptor ask = open_pipe("ask");
  const harness::Descriptor answer = open_pipe("answer");
  harness::Process reducer(
      {.arguments = {std::getenv("SHRINKRAY"), "--ui=basic", "--volume=quiet", "--parallelism=1",
                     "--seed=1", "--timeout=600", "--no-history", "--formatter=none",
                     "--input-type=arg", folder / "test.sh", "finding.sel"},
       .folder = folder});
  Measure measure;
  while (reducer.pump(std::chrono::milliseconds(1))) {
    char lines[4096];
    const ssize_t size = read(ask.number(), lines, sizeof lines);
    if (size <= 0) continue;
    const std::string_view line = corpus::split(corpus::trim({lines, lines + size}), '\n').back();
    const size_t space = line.find(' ');
    std::ifstream file(std::string(line.substr(space + 1)));
    if (!file) continue;
    ++measure.calls;
    const auto shown = bench.examine_one({std::istreambuf_iterator<char>(file), {}}).verdict;
    const bool same = shown && shown->signature == finding.verdict->signature;
    const std::string reply = fmt::format("{} {}\n", line.substr(0, space), same ? 0 : 1);
    if (write(answer.number(), reply.data(), reply.size()) < 0) break;
  }
  if (!reducer.stop().ok()) throw std::runtime_error("Shrink Ray failed: " + reducer.errors());
  measure.program = corpus::read_file(folder / "finding.sel");
  return measure;
}

void Reduce(benchmark::State& state, Measure (*reducer)(PlantedBench&, const Trial&)) {
  if (reducer == by_shrink_ray && std::getenv("SHRINKRAY") == nullptr) {
    return state.SkipWithError("set SHRINKRAY to the shrinkray program, version 26 or later");
  }
  PlantedBench bench(five_faults());
  const std::vector<Trial> findings = findings_of_2_kb(bench, state.range(0));
  std::map<std::string, std::vector<double>> figures;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Trial& finding : findings) {
      const harness::Stopwatch stopwatch;
      const Measure measure = reducer(bench, finding);
      figures["median_seconds"].push_back(stopwatch.seconds());
      figures["median_calls"].push_back(measure.calls);
      figures["median_tokens"].push_back(
          static_cast<double>(model::rough_tokens(measure.program).size()));
    }
  }
  for (auto& [name, values] : figures) {
    std::ranges::sort(values);
    state.counters[name] = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
  }
}

BENCHMARK_CAPTURE(Reduce, selfuzz, by_selfuzz)
    ->Arg(5)
    ->Arg(20)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(Reduce, shrink_ray, by_shrink_ray)
    ->Arg(5)
    ->Arg(20)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace selfuzz::triage
