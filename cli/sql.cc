#include <fmt/core.h>

#include <atomic>
#include <csignal>

#include "cli/command.h"
#include "cli/known_flags.h"
#include "cli/roster_flags.h"
#include "cli/run_flags.h"
#include "fuzz/campaign.h"
#include "sql/summary.h"
#include "triage/render.h"

namespace selfuzz::cli {
namespace {

struct SqlArguments {
  sql::CampaignOptions options;
  std::vector<std::string> dialects;
  std::optional<uint64_t> seed;
  std::optional<uint64_t> runs;
  std::optional<double> seconds;
  std::filesystem::path out;
  bool json = false;
};

// The first SIGINT or SIGTERM ends the run in good order, which drops our database on a user's
// server.
std::function<bool()> stop_on_signal() {
  static std::atomic<bool> signalled = false;
  struct sigaction action = {};
  action.sa_handler = [](int) { signalled = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  return [] { return signalled.load(); };
}

ExitStatus run_sql(SqlArguments given, const harness::RosterOptions& hosts) {
  sql::CampaignOptions& options = given.options;
  for (const std::string& name : given.dialects)
    options.dialects.push_back(gen::sql::dialect_named(name));
  options.seed = seed_or_random(given.seed);
  options.runs = given.runs.value_or(given.seconds ? UINT64_MAX : sql::kDefaultRuns);
  options.seconds = given.seconds.value_or(0);
  harness::Roster roster(hosts);
  options.findings =
      (given.out.empty() ? fuzz::new_out_folder(options.seed) : given.out) / "findings";
  options.stopping = stop_on_signal();
  std::FILE* console = given.json ? stderr : stdout;
  options.on_finding = [&](const corpus::Finding& finding) {
    if (!corpus::fails_run(finding.standing)) return;
    fmt::print(console, "{}\n", triage::render_finding(finding, corpus::Palette::of(console)));
    std::fflush(console);
  };
  fmt::print(console, "seed {}; findings go to {}\n", options.seed, options.findings.string());
  std::fflush(console);
  const sql::CampaignResult result = sql::run_campaign(roster, options);
  fmt::print(console, "{}", sql::format_tallies(result));
  if (given.json) fmt::print("{}\n", sql::format_json(result));
  return result.passed() ? kNothingNew : kFindings;
}

Action define_sql(CLI::App& app) {
  app.description("Hold the hosts' SQL translators to each other, and to real databases");
  app.footer(R"(A server is named by SEL_SQL_<DIALECT>_DSN, _USER and _PASS, in PDO's spelling.

Examples:
  selfuzz sql --seed 1                          SQLite, and each server that is named
  selfuzz sql --start-servers --time 10m        also each server that is installed
  SEL_SQL_POSTGRESQL_DSN='pgsql:host=localhost;dbname=test' selfuzz sql --dialect postgresql
  selfuzz sql --checkout ~/sel                  every host's translator against the others)");
  const auto given = std::make_shared<SqlArguments>();
  app.add_option("--dialect", given->dialects,
                 "sqlite, postgresql, mariadb or mysql [all that have a server]")
      ->type_name("NAME")
      ->allow_extra_args(false);
  app.add_flag("--start-servers", given->options.start_servers,
               "Start a throwaway server where none is named");
  app.add_option("--seed", given->seed, "With --runs, repeats a campaign [random]")
      ->transform(whole_number());
  app.add_option("--runs", given->runs,
                 fmt::format("Programs, over all dialects [{}]", sql::kDefaultRuns))
      ->transform(whole_number());
  app.add_option("--time", given->seconds, "Stop after 90s, 10m, 2h...; 0 runs until stopped")
      ->transform(duration())
      ->type_name("TIME");
  app.add_option("--out", given->out, "Folder for findings, resumed [a new one]")->type_name("DIR");
  app.add_flag("--stop-on-finding", given->options.stop_on_finding,
               "Stop at the first finding that is not known");
  app.add_flag("--json", given->json, "Print one JSON object, and the rest on standard error");
  const RosterFlags roster(app);
  const KnownFlags known(app);
  return [=] {
    given->options.known = known.files();
    return run_sql(*given, roster.options());
  };
}

const Command kSql("sql", define_sql);

}  // namespace
}  // namespace selfuzz::cli
