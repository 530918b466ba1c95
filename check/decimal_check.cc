#include "check/decimal_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "check/decimal_hosts.h"
#include "corpus/file.h"

namespace selfuzz::check {
namespace {

// A few thousand ordinary cases, so that memory does not grow with the count.
constexpr size_t kDecimalBatchBytes = 1 << 17;

void append_step(std::string& text, const decimal::Step& step) {
  corpus::append_oracle_line(text, {describe(step.operation).name, step.a, step.b, step.answer});
}

}  // namespace

DecimalCheck::DecimalCheck(harness::Roster* roster, const std::filesystem::path& python_script)
    : roster_(roster), python_(python_script) {
  if (roster == nullptr) return;
  for (const harness::HostInfo& host : roster->hosts()) report_.hosts.push_back(host.name);
}

void DecimalCheck::add(decimal::Calculation calculation) {
  ++report_.cases;
  ++report_.by_class[std::string(calculation.operand_class)];
  ++report_.by_operation[std::string(calculation.name())];
  for (const decimal::Step& step : calculation.steps) {
    batch_bytes_ += step.a.size() + step.b.size() + step.answer.size();
  }
  batch_.push_back(std::move(calculation));
  if (batch_bytes_ >= kDecimalBatchBytes) check_batch();
}

void DecimalCheck::check_batch() {
  std::vector<decimal::Step> steps;
  for (const auto& calculation : batch_) {
    steps.insert(steps.end(), calculation.steps.begin(), calculation.steps.end());
  }
  const std::vector<std::string> answers = python_.answers(steps);
  const bool has_checkers = roster_ != nullptr && !roster_->options().checkouts.empty();
  std::vector<decimal::Calculation> agreed;
  auto python = answers.begin();
  for (decimal::Calculation& calculation : batch_) {
    bool agrees = true;
    for (const decimal::Step& step : calculation.steps) {
      if (*python != step.answer) {
        report_.add({step, *python});
        agrees = false;
      } else if (has_checkers && suits_checkers(step)) {
        append_step(checker_lines_, step);
      }
      ++python;
    }
    if (agrees) agreed.push_back(std::move(calculation));
  }
  if (roster_ != nullptr) run_decimal_programs(agreed, *roster_, report_);
  batch_.clear();
  batch_bytes_ = 0;
}

DecimalReport DecimalCheck::finish() {
  check_batch();
  if (!checker_lines_.empty()) {
    for (const auto& checkout : roster_->options().checkouts) {
      run_decimal_checkers(checker_lines_, checkout, report_);
    }
  }
  return std::move(report_);
}

uint64_t usual_wide_cases(uint64_t count, const harness::Roster* roster) {
  // Releases that lack some of today's builtins may lack its caps, and the early ones multiply
  // digit by digit.
  const bool is_old = roster != nullptr && !roster->language().missing.empty();
  return is_old ? 0 : std::min<uint64_t>(count / 40, 400);
}

DecimalReport check_decimals(const decimal::Plan& plan, harness::Roster* roster) {
  DecimalCheck check(roster);
  for (uint64_t i = 0; i < plan.count; ++i) check.add(calculation_at(plan, i));
  return check.finish();
}

DecimalReport check_decimal_file(const std::filesystem::path& file, harness::Roster* roster) {
  const std::string text = corpus::read_file(file);
  const std::vector<corpus::OracleLine> lines = corpus::parse_oracle_lines(text, file.string());
  DecimalCheck check(roster);
  for (const corpus::OracleLine& line : lines) {
    const decimal::Operation operation = *decimal::operation_named(line.operation);
    decimal::Step step{operation, std::string(line.a),
                       std::string(describe(operation).arity == 2 ? line.b : "0"),
                       answer(operation, line.a, line.b)};
    if (step.answer != line.want) check.dispute(step, file.string(), line);
    check.add({decimal::Form::single, "from-file", {std::move(step)}});
  }
  return check.finish();
}

void DecimalCheck::dispute(const decimal::Step& step, const std::string& origin,
                           const corpus::OracleLine& line) {
  if (python_.answers({&step, 1}).front() != step.answer) return;
  report_.add({origin, std::string(line.operation), "wrong answer"},
              {fmt::format("line {}: {}|{}|{}", line.line, line.operation, line.a, line.b),
               std::string(line.want), step.answer});
}

void emit_decimals(decimal::Plan plan, const std::function<void(std::string_view)>& write) {
  plan.for_checkers = true;
  constexpr uint64_t kBlock = 1 << 12;
  const auto make_block = [&plan](uint64_t first) {
    std::string text;
    text.reserve(kBlock * 80);
    for (uint64_t i = first; i < std::min(first + kBlock, plan.count); ++i) {
      append_step(text, calculation_at(plan, i).steps.front());
    }
    return text;
  };
  std::deque<std::future<std::string>> blocks;
  for (uint64_t next = 0; next < plan.count || !blocks.empty(); blocks.pop_front()) {
    for (; next < plan.count && blocks.size() <= std::thread::hardware_concurrency();
         next += kBlock) {
      blocks.push_back(std::async(std::launch::async, make_block, next));
    }
    write(blocks.front().get());
  }
}

}  // namespace selfuzz::check
