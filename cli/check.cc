#include <fmt/core.h>

#include <thread>

#include "check/console.h"
#include "check/gate.h"
#include "check/suite_report.h"
#include "cli/command.h"
#include "cli/known_flags.h"
#include "cli/roster_flags.h"
#include "cli/run_flags.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

struct CheckArguments {
  check::Options options{.jobs = std::max(1U, std::thread::hardware_concurrency())};
  bool json = false;
  std::filesystem::path junit, report;
  check::ReportAction report_action = check::ReportAction::warn;
};

ExitStatus run_check(CheckArguments given) {
  const bool about_report = given.report_action != check::ReportAction::warn;
  if (about_report && given.options.lanes.empty()) given.options.lanes = {"conformance", "docs"};
  check::Console console(given.json ? stderr : stdout);
  check::Results results = run_gate(given.options, console);
  tend_suite_report(results, given.options, given.report, given.report_action, console);
  console.summarise(results);
  if (given.json) fmt::print("{}", format_json(results));
  if (!given.junit.empty()) corpus::write_atomically(given.junit, format_junit(results));
  if (results.broke_off) return kCannotRun;
  return results.verdict() == "failed" ? kFindings : kNothingNew;
}

std::string check_footer() {
  std::string text = "Lanes:\n";
  for (const check::LaneEntry& lane : check::all_lanes())
    text += fmt::format("  {:<13}{}{}\n", lane.name,
                        lane.is_checkouts_own ? "with --checkout: " : "", lane.summary);
  return text + R"(
Examples:
  selfuzz check                                   every lane, on the published hosts
  selfuzz check --checkout ~/sel --junit results.xml
  selfuzz check conformance docs --quick --batch 'zig=zig-out/bin/batch'
  selfuzz check conformance --only 09-regex --only text.left.
  selfuzz check properties --seed 7 --only add-commutes/03)";
}

// Flags of which at most one may be given, each setting `target`.
template <typename Choice>
void add_exclusive_flags(
    CLI::App& app, Choice& target,
    std::initializer_list<std::tuple<const char*, Choice, const char*>> flags) {
  std::vector<CLI::Option*> earlier;
  for (const auto& [name, choice, help] : flags) {
    CLI::Option* flag =
        app.add_flag_callback(name, [&target, choice] { target = choice; }, help)->group("Suites");
    for (CLI::Option* other : earlier) flag->excludes(other);
    earlier.push_back(flag);
  }
}

void add_suite_flags(CLI::App& app, CheckArguments& given) {
  using enum check::Fetch;
  using enum check::ReportAction;
  app.add_option("--suite", given.options.suite,
                 "Holds conformance/ and docs/ [a host's checkout, else the pinned suite]")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR")
      ->group("Suites");
  app.add_option("--docs", given.options.docs,
                 "Markdown for the docs lane, in place of the suite's and ours")
      ->allow_extra_args(false)
      ->type_name("PATH")
      ->group("Suites");
  add_exclusive_flags(app, given.options.fetch,
                      {{"--offline", offline, "Leave out what needs the pinned suite"},
                       {"--cached", cached, "Never download the pinned suite"},
                       {"--live", live, "Download the pinned suite again"}});
  app.add_option("--report", given.report, "The page of suite results [docs/suites.md]")
      ->type_name("FILE")
      ->group("Suites");
  add_exclusive_flags(app, given.report_action,
                      {{"--verify-report", verify, "Fail if that page is out of date"},
                       {"--update-report", update, "Rewrite that page"}});
}

Action define_check(CLI::App& app) {
  app.description("Run every layer of checks on every host, and end with a lane-by-host table");
  app.footer(check_footer());
  const auto given = std::make_shared<CheckArguments>();
  check::Options& options = given->options;
  const auto job_count = CLI::Range(1, 1024).description("");
  CLI::Option* lanes =
      app.add_option("lane", options.lanes, "The lanes to run [all]")->type_name("");
  app.add_option("--only", options.only, "Only the cases with this in their name or file")
      ->allow_extra_args(false)
      ->needs(lanes)
      ->type_name("TEXT");
  app.add_flag("--quick", options.quick, "Leave out the costly cases");
  app.add_option("--seed", options.seed, "For the lanes that make programs [1]")
      ->transform(whole_number());
  app.add_option("--size", options.size,
                 "Cases for decimal, fuzz and sql; rows for scale [each its own]")
      ->transform(whole_number())
      ->check(CLI::Range(1, 100'000'000).description(""));
  app.add_option("--jobs", options.jobs, "Tasks at once [one a core]")
      ->envname("SEL_JOBS")
      ->transform(whole_number())
      ->check(job_count);
  app.add_option("--host-jobs", options.host_jobs, "Tasks at once on one host [$SEL_<NAME>_JOBS]")
      ->delimiter('=')
      ->expected(1)
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->check(job_count.application_index(1))
      ->type_name("NAME=N");
  app.add_flag("--json", given->json, "Print one JSON object, and the rest on standard error");
  app.add_option("--junit", given->junit, "Also write every case as JUnit XML")->type_name("FILE");
  add_suite_flags(app, *given);
  const RosterFlags roster(app);
  const KnownFlags known(app);
  return [=] {
    given->options.known = known.files();
    given->options.roster = roster.options();
    return run_check(*given);
  };
}

const Command kCheck("check", define_check);

}  // namespace
}  // namespace selfuzz::cli
