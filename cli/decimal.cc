#include "decimal/decimal.h"

#include <fmt/core.h>

#include <optional>

#include "check/decimal_check.h"
#include "cli/command.h"
#include "cli/roster_flags.h"
#include "cli/run_flags.h"

namespace selfuzz::cli {
namespace {

struct DecimalFlags {
  decimal::Plan plan;
  std::optional<uint64_t> wide;
  std::string cases;
  bool emit = false;
  bool oracles_only = false;
  bool json = false;
};

ExitStatus run_decimal(const DecimalFlags& flags, const RosterFlags& roster_flags) {
  decimal::Plan plan = flags.plan;
  if (flags.wide > plan.count) throw std::runtime_error("--wide is more than --count");
  if (flags.emit) {
    plan.wide = flags.wide.value_or(0);
    check::emit_decimals(plan, [](std::string_view lines) { fmt::print("{}", lines); });
    return kNothingNew;
  }
  std::optional<harness::Roster> started;
  harness::Roster* roster = flags.oracles_only ? nullptr : &started.emplace(roster_flags.options());
  plan.wide = flags.wide.value_or(check::usual_wide_cases(plan.count, roster));
  const check::DecimalReport report = flags.cases.empty()
                                          ? check::check_decimals(plan, roster)
                                          : check::check_decimal_file(flags.cases, roster);
  fmt::print("{}", flags.json ? report.json() : report.text());
  return report.passed() ? kNothingNew : kFindings;
}

Action define_decimal(CLI::App& app) {
  app.description("Check the hosts' decimal arithmetic against two independent oracles");
  app.footer(R"(Examples:
  selfuzz decimal --seed 7 --count 20000
  selfuzz decimal --max-digits 1000000          also at the integer cap; takes minutes
  selfuzz decimal --emit --count 4000 > oracle.txt
  selfuzz decimal --cases oracle.txt --checkout ../sel)");
  const auto flags = std::make_shared<DecimalFlags>();
  const auto up_to = [](int64_t least, int64_t most) {
    return CLI::Range(least, most).description("");
  };
  auto* cases = app.add_option("--cases", flags->cases, "Check this file of op|a|b|want lines")
                    ->check(CLI::ExistingFile);
  app.add_option("--seed", flags->plan.seed, "The same seed gives the same cases")
      ->transform(whole_number())
      ->capture_default_str()
      ->excludes(cases);
  app.add_option("--count", flags->plan.count, "How many cases to make")
      ->capture_default_str()
      ->transform(whole_number())
      ->check(up_to(1, INT64_MAX))
      ->excludes(cases);
  app.add_option(
         "--wide", flags->wide,
         "How many of them are wide or at a cap (default: 1 in 40, at most 400; none with --emit)")
      ->transform(whole_number())
      ->check(up_to(0, INT64_MAX))
      ->excludes(cases);
  app.add_option("--max-digits", flags->plan.max_digits, "The width that the wide cases climb to")
      ->capture_default_str()
      ->transform(whole_number())
      ->check(up_to(decimal::Width().most, decimal::kMaxDigits))
      ->excludes(cases);
  auto* json = app.add_flag("--json", flags->json, "Print the report as one JSON object");
  auto* oracles_only = app.add_flag("--oracles-only", flags->oracles_only,
                                    "Compare the two oracles, and start no host");
  auto* emit = app.add_flag("--emit", flags->emit,
                            "Print oracle lines for upstream's checkers, and check nothing")
                   ->excludes(cases, json, oracles_only);
  const RosterFlags roster_flags(app);
  for (const char* host_flag : {"--host", "--batch", "--checkout"}) {
    app.get_option(host_flag)->excludes(emit, oracles_only);
  }
  return [flags, roster_flags] { return run_decimal(*flags, roster_flags); };
}

const Command decimal_command("decimal", define_decimal);

}  // namespace
}  // namespace selfuzz::cli
