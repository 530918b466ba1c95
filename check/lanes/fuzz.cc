#include "check/subcommand.h"
#include "corpus/file.h"

namespace selfuzz::check {

void plan_fuzz(Lane& lane) {
  lane.add_task(lane.hosts().all(), kSubcommandSeconds, [&lane] {
    const corpus::TemporaryFolder out;
    // One job whatever --jobs is, since the number of jobs decides which programs a seed makes.
    run_subcommand(lane, {{"fuzz", "--seed", std::to_string(lane.options().seed), "--runs",
                           std::to_string(lane.size_or(3000)), "--jobs", "1"},
                          {"--out", out.path()},
                          lane.hosts().all()});
  });
}

}  // namespace selfuzz::check
