#include "check/decimal_hosts.h"

#include <fmt/core.h>

#include <algorithm>

#include "check/decimal_programs.h"
#include "corpus/file.h"
#include "corpus/text.h"
#include "decimal/decimal.h"
#include "harness/checkout.h"
#include "model/opinion.h"

namespace selfuzz::check {
namespace {

// The batch line for an oracle's answer; that of an error lacks its position.
std::string line_of_answer(std::string_view answer) {
  if (!answer.starts_with(decimal::kThrew)) return fmt::format("t\"{}\"", answer);
  return fmt::format("!{}", answer.substr(decimal::kThrew.size()));
}

std::string_view without_position(std::string_view line) {
  return line.starts_with("!E_") ? line.substr(0, line.find('@')) : line;
}

decimal::Result number_in(std::string_view line) {
  const bool is_text = line.size() > 3 && line.starts_with("t\"") && line.ends_with('"');
  return decimal::Decimal::parse(is_text ? line.substr(2, line.size() - 3) : "");
}

std::string symptom_of(std::string_view got, std::string_view want) {
  if (without_position(got) == without_position(want)) return "wrong error position";
  if (got.starts_with('!')) return std::string(got.substr(0, got.find_first_of("@ :")));
  if (want.starts_with('!')) return fmt::format("no {}", without_position(want).substr(1));
  const decimal::Result given = number_in(got);
  const decimal::Decimal right = *number_in(want);
  if (!given) return "not a number";
  if (given->text() == right.text()) return "not canonical";
  if (compare(*given, right) == 0) return "wrong scale";
  return compare(negate(*given), right) == 0 ? "wrong sign" : "wrong value";
}

struct Expected {
  std::string_view operation;
  std::string line;
};

void judge_decimal(std::string_view suspect, std::string_view program, std::string_view got,
                   const Expected& expected, DecimalReport& report) {
  if (got == expected.line || without_position(got) == expected.line) return;
  report.add(
      {std::string(suspect), std::string(expected.operation), symptom_of(got, expected.line)},
      {std::string(program), std::string(got), expected.line});
}

}  // namespace

void run_decimal_programs(std::span<const decimal::Calculation> calculations,
                          harness::Roster& roster, DecimalReport& report) {
  // A calculation is a few steps on numbers within the caps.
  constexpr uint64_t kBudget = 100 * model::kDefaultBudget;
  std::vector<harness::Request> requests;
  std::vector<Expected> expectations;
  for (const decimal::Calculation& calculation : calculations) {
    for (const Route route : kRoutes) {
      std::string program = decimal_program(calculation, route);
      if (!roster.language().allows(program)) {
        ++report.left_out;
        continue;
      }
      Expected expected{calculation.name(), line_of_answer(calculation.steps.back().answer)};
      const model::Opinion opinion = model::opinion_of(program, kBudget);
      if (roster.language().modelled && opinion.line) {
        judge_decimal("model", program, *opinion.line, expected, report);
        if (without_position(*opinion.line) == expected.line) expected.line = *opinion.line;
      }
      requests.push_back({.source = std::move(program), .cost = opinion.cost});
      expectations.push_back(std::move(expected));
    }
  }
  const std::vector<harness::Answers> answers = roster.run(requests);
  for (size_t i = 0; i < requests.size(); ++i) {
    for (size_t host = 0; host < roster.hosts().size(); ++host) {
      judge_decimal(roster.hosts()[host].name, requests[i].source, answers[i][host].line,
                    expectations[i], report);
    }
  }
  report.programs += requests.size();
}

void run_decimal_checkers(std::string_view oracle_lines, const std::filesystem::path& checkout,
                          DecimalReport& report) {
  const harness::Checkout registry(checkout);
  const corpus::TemporaryFolder folder;
  const auto file = folder.path() / "oracle.txt";
  corpus::write_atomically(file, oracle_lines);
  const auto clean = fmt::format(" {} cases, 0 mismatches", std::ranges::count(oracle_lines, '\n'));
  const harness::Limits limits{.seconds = 120 + oracle_lines.size() * 1e-4};
  for (const std::string& host : registry.hosts()) {
    const auto done = run_to_completion(registry.command("impl_decimal", {host, file}), {}, limits);
    std::string output(corpus::trim(done.output));
    // A packaged build only says which host covers its core. Any count must be the whole file's.
    const bool counted = output.contains(" cases, ");
    const bool passed = done.ok() && (counted ? output.contains(clean) : !output.empty());
    if (!passed && !counted) output += fmt::format("\n{}\n{}", done.ending(), done.errors);
    report.checkers.push_back({host, passed, std::string(corpus::trim(output))});
  }
}

}  // namespace selfuzz::check
