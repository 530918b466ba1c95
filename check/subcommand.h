#pragma once

#include <string>
#include <vector>

#include "check/lane.h"

namespace selfuzz::check {

struct Subcommand {
  // Those that someone would type to repeat it.
  std::vector<std::string> arguments;
  // And those that name temporary files.
  std::vector<std::string> scratch_arguments;
  // The hosts that its programs go to.
  std::vector<size_t> hosts;
};

// What such a task tells the scheduler, so that it starts early.
inline constexpr double kSubcommandSeconds = 1000;

// Runs `selfuzz ARGUMENTS --json` on the lane's roster and known files, and records its findings
// against their suspects. Call it from a task. It is a child process because a campaign forks,
// which a program with threads must not. Throws std::runtime_error if it cannot run.
// Returns how many programs it ran, if it was run.
std::optional<uint64_t> run_subcommand(Lane& lane, const Subcommand& subcommand);

}  // namespace selfuzz::check
