#include <fmt/core.h>

#include <set>

#include "check/decimal_check.h"
#include "check/lane.h"

namespace selfuzz::check {
namespace {

void record_decimals(Lane& lane, const DecimalReport& report) {
  std::set<std::string> sound(report.hosts.begin(), report.hosts.end());
  if (lane.hosts().language().modelled) sound.insert("model");
  const auto fail = [&](const std::string& host, std::string name, std::string detail) {
    sound.erase(host);
    lane.record({host, std::move(name), Outcome::failed, std::move(detail)});
  };
  for (const auto& [kind, mismatch] : report.mismatches) {
    fail(kind.suspect, fmt::format("{}: {}", kind.operation, kind.symptom),
         fmt::format("{}\ngot   {}\nwant  {}\n{} such", corpus::abbreviated(mismatch.program),
                     corpus::abbreviated(mismatch.got), corpus::abbreviated(mismatch.want),
                     mismatch.count));
  }
  for (const auto& [operation, faults] : report.oracle_faults)
    fail("model", "the two oracles differ", faults.shortest.text());
  for (const auto& checker : report.checkers)
    if (!checker.passed) fail(checker.host, "impl_decimal", printable_tail(checker.output));
  for (const std::string& host : sound)
    if (report.programs > 0)
      lane.record({.host = host, .name = "calculations", .count = report.programs});
  if (report.left_out > 0) {
    lane.record({.name = "calculations",
                 .outcome = Outcome::left_out,
                 .detail = "calculations with a builtin that some host lacks",
                 .count = report.left_out});
  }
}

}  // namespace

void plan_decimal(Lane& lane) {
  lane.add_task(lane.hosts().all(), 10, [&lane] {
    harness::Roster& roster = lane.hosts().roster();
    decimal::Plan plan{.seed = lane.options().seed, .count = lane.size_or(2000)};
    plan.wide = lane.options().quick ? 0 : usual_wide_cases(plan.count, &roster);
    record_decimals(lane, check_decimals(plan, &roster));
  });
}

}  // namespace selfuzz::check
