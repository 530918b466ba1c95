#include <fmt/core.h>

#include "cli/command.h"
#include "cli/known_flags.h"
#include "cli/roster_flags.h"
#include "cli/run_flags.h"
#include "fuzz/console.h"

namespace selfuzz::cli {
namespace {

// About half a minute on the published hosts.
constexpr uint64_t kDefaultRunsPerJob = 30'000;

struct FuzzArguments {
  fuzz::CampaignOptions options{.jobs = fuzz::default_jobs()};
  std::optional<uint64_t> seed;
  bool json = false;
};

ExitStatus run_fuzz(fuzz::CampaignOptions options, bool json) {
  if (!options.runs && !options.seconds) options.runs = kDefaultRunsPerJob * options.jobs;
  if (options.seconds == 0) options.seconds.reset();
  if (options.out.empty()) options.out = fuzz::new_out_folder(options.seed);
  fuzz::Console console(options, json ? stderr : stdout);
  const fuzz::CampaignState state = fuzz::run_campaign(options, console);
  console.summarise(state);
  if (json) fmt::print("{}\n", fuzz::format_campaign(options, state));
  if (state.failure) throw std::runtime_error(*state.failure);
  return state.has_failing_findings() ? kFindings : kNothingNew;
}

Action define_fuzz(CLI::App& app) {
  app.description("Run a campaign: make programs, put them to every host, report each fault once");
  app.footer(R"(Examples:
  selfuzz fuzz --seed 1                           the published hosts, for about half a minute
  selfuzz fuzz --checkout ~/sel --time 10m        every host of a checkout
  selfuzz fuzz --host python:src --stop-on-finding
  selfuzz fuzz --time 0 --out nightly             until stopped; run it again to resume)");
  const auto given = std::make_shared<FuzzArguments>();
  fuzz::CampaignOptions& options = given->options;
  app.add_option("--seed", given->seed, "With --runs and --jobs, repeats a campaign [random]")
      ->transform(whole_number());
  app.add_option("--runs", options.runs,
                 fmt::format("Programs to put to the hosts [{} a job]", kDefaultRunsPerJob))
      ->transform(whole_number());
  app.add_option("--time", options.seconds, "Stop after 90s, 10m, 2h...; 0 runs until stopped")
      ->transform(duration())
      ->type_name("TIME");
  app.add_option("--jobs", options.jobs, "Workers, each with its own hosts [one a core]")
      ->transform(whole_number())
      ->check(CLI::Range(1, 1024).description(""));
  app.add_option("--out", options.out, "Folder for findings and corpus, resumed [a new one]")
      ->type_name("DIR");
  app.add_flag("--stop-on-finding", options.stop_on_finding,
               "Stop at the first finding that is not known");
  app.add_flag("--json", given->json, "Print one JSON object, and the rest on standard error");
  const RosterFlags roster(app);
  const KnownFlags known(app);
  const std::map<std::string, fuzz::Strategy> strategies = {{"guided", fuzz::Strategy::guided},
                                                            {"blind", fuzz::Strategy::blind},
                                                            {"bytes", fuzz::Strategy::bytes}};
  app.add_option("--strategy", options.strategy, "guided; or, as yardsticks, blind or bytes")
      ->transform(CLI::CheckedTransformer(strategies).description(""))
      ->type_name("NAME")
      ->group("For measuring");
  app.add_flag("--trace", options.trace, "Leave every program in trace-JOB.jsonl")
      ->group("For measuring");
  return [=] {
    given->options.seed = seed_or_random(given->seed);
    given->options.roster = roster.options();
    given->options.known = known.files();
    return run_fuzz(given->options, given->json);
  };
}

const Command kFuzz("fuzz", define_fuzz);

}  // namespace
}  // namespace selfuzz::cli
