#include "check/decimal_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::check {
namespace {

std::string count_table(std::string_view title,
                        const std::map<std::string, uint64_t, std::less<>>& counts) {
  constexpr size_t kColumns = 4;
  std::string text = fmt::format("Cases by {}:", title);
  size_t cell = 0;
  for (const auto& [name, count] : counts) {
    text += fmt::format("{}{:>9} {:<15}", cell++ % kColumns == 0 ? "\n" : "", count, name);
    if (cell % kColumns == 0 || cell == counts.size()) text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + "\n";
}

}  // namespace

void DecimalReport::add(Kind kind, Mismatch mismatch) {
  const auto [found, is_new] = mismatches.try_emplace(std::move(kind), mismatch);
  if (is_new) return;
  mismatch.count = ++found->second.count;
  if (corpus::shortlex_less(mismatch.program, found->second.program)) {
    found->second = std::move(mismatch);
  }
}

void DecimalReport::add(harness::OracleFault fault) {
  OracleFaults& alike = oracle_faults[fault.step.operation];
  const auto size = [](const decimal::Step& step) { return step.a.size() + step.b.size(); };
  if (alike.count++ == 0 || size(fault.step) < size(alike.shortest.step)) {
    alike.shortest = std::move(fault);
  }
}

bool DecimalReport::passed() const {
  return mismatches.empty() && oracle_faults.empty() &&
         std::ranges::all_of(checkers, &Checker::passed);
}

std::string DecimalReport::summary() const {
  uint64_t mismatch_count = 0;
  uint64_t fault_count = 0;
  for (const auto& [kind, mismatch] : mismatches) mismatch_count += mismatch.count;
  for (const auto& [operation, alike] : oracle_faults) fault_count += alike.count;
  std::string text = fmt::format("{} cases", cases);
  if (!hosts.empty()) text += fmt::format(", {} programs on {}", programs, fmt::join(hosts, ", "));
  if (left_out > 0) text += fmt::format(" ({} more need a builtin that a host lacks)", left_out);
  text += fmt::format(": {} mismatches, {} oracle faults", mismatch_count, fault_count);
  const auto failed = std::ranges::count(checkers, false, &Checker::passed);
  return checkers.empty() ? text : text + fmt::format(", {} checkers failed", failed);
}

std::string DecimalReport::text() const {
  std::string text;
  for (const auto& [operation, alike] : oracle_faults) {
    text += fmt::format("oracle fault in {}, {} times; no host is blamed\n  {}\n\n",
                        describe(operation).name, alike.count, alike.shortest.text());
  }
  for (const auto& [kind, mismatch] : mismatches) {
    text += fmt::format("{}: {} in {}, {} times\n  {}\n  got   {}\n  want  {}\n\n",
                        corpus::printable(kind.suspect), kind.symptom, kind.operation,
                        mismatch.count, corpus::abbreviated(mismatch.program),
                        corpus::abbreviated(mismatch.got), corpus::abbreviated(mismatch.want));
  }
  for (const Checker& checker : checkers) {
    text += fmt::format("impl_decimal {}: {}\n", corpus::printable(checker.host),
                        checker.passed ? "ok" : "FAILED");
    for (const std::string_view line : corpus::split(checker.output, '\n')) {
      text += fmt::format("  {}\n", corpus::abbreviated(line));
    }
  }
  return text + count_table("class", by_class) + count_table("operation", by_operation) +
         corpus::printable(summary()) + "\n";
}

std::string DecimalReport::json() const {
  using Json = nlohmann::ordered_json;
  Json report = {{"passed", passed()},
                 {"cases", cases},
                 {"programs", programs},
                 {"left_out", left_out},
                 {"hosts", hosts},
                 {"classes", by_class},
                 {"operations", by_operation},
                 {"mismatches", Json::array()},
                 {"oracle_faults", Json::array()},
                 {"checkers", Json::array()}};
  for (const auto& [kind, mismatch] : mismatches) {
    report["mismatches"].push_back({{"suspect", kind.suspect},
                                    {"operation", kind.operation},
                                    {"symptom", kind.symptom},
                                    {"count", mismatch.count},
                                    {"program", mismatch.program},
                                    {"got", mismatch.got},
                                    {"want", mismatch.want}});
  }
  for (const auto& [operation, alike] : oracle_faults) {
    const auto& [step, python] = alike.shortest;
    report["oracle_faults"].push_back({{"operation", describe(operation).name},
                                       {"count", alike.count},
                                       {"a", step.a},
                                       {"b", step.b},
                                       {"boost", step.answer},
                                       {"python", python}});
  }
  for (const Checker& checker : checkers) {
    report["checkers"].push_back(
        {{"host", checker.host}, {"passed", checker.passed}, {"output", checker.output}});
  }
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace selfuzz::check
