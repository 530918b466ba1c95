// What a real `selfuzz sql` costs.
#pragma once

#include <span>
#include <stdexcept>

#include "cli/testing.h"
#include "corpus/file.h"
#include "gen/sql/programs.h"
#include "harness/stopwatch.h"

namespace selfuzz::sql {

struct Cost {
  double seconds = 0;
  // Of the engine, the hosts and the servers together.
  double cpu_seconds = 0;
};

inline constexpr uint64_t kBenchSeed = 1;

// The cost of each program of a campaign, triage included, where each dialect gets `blocks` blocks.
// A campaign of one block is taken off, and with it the start of the hosts and servers.
inline Cost cost_per_program(std::span<const gen::sql::Dialect> dialects,
                             std::vector<std::string> arguments, uint64_t blocks) {
  arguments.insert(arguments.begin(),
                   {"sql", "--start-servers", "--seed", std::to_string(kBenchSeed)});
  for (const gen::sql::Dialect dialect : dialects)
    arguments.insert(arguments.end(), {"--dialect", std::string(name_of(dialect))});
  const uint64_t round = dialects.size() * gen::sql::kProgramsPerBlock;
  const auto cost_of = [&](uint64_t runs) {
    const corpus::TemporaryFolder folder;
    std::vector<std::string> all = arguments;
    all.insert(all.end(), {"--runs", std::to_string(runs)});
    const harness::Stopwatch stopwatch;
    const harness::Completion run = cli::run_selfuzz(std::move(all), folder.path());
    if (run.exit.code > 1 || run.exit.signal != 0) throw std::runtime_error(run.errors);
    const double elapsed = stopwatch.seconds();
    return Cost{elapsed, run.exit.cpu_seconds};
  };
  const Cost whole = cost_of(blocks * round);
  const Cost start = cost_of(round);
  const double programs = (blocks - 1) * round;
  return {(whole.seconds - start.seconds) / programs,
          (whole.cpu_seconds - start.cpu_seconds) / programs};
}

}  // namespace selfuzz::sql
