// Decimal arithmetic: two oracles against each other, and the hosts against both.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check/decimal_report.h"
#include "corpus/oracle_lines.h"
#include "decimal/calculation.h"
#include "harness/python_oracle.h"
#include "harness/roster.h"

namespace selfuzz::check {

// Every function here throws std::runtime_error if a host or the Python oracle cannot run. With a
// null roster only the oracles are compared.

// How many of `count` cases can be wide without taking most of the hosts' time.
uint64_t usual_wide_cases(uint64_t count, const harness::Roster* roster);

DecimalReport check_decimals(const decimal::Plan& plan, harness::Roster* roster);
// The same for a file of oracle lines, whose own answers are checked too. Throws if it is
// malformed.
DecimalReport check_decimal_file(const std::filesystem::path& file, harness::Roster* roster);

// Makes the plan's cases as oracle lines on every core, and hands them over in order, some
// thousands at a time.
void emit_decimals(decimal::Plan plan, const std::function<void(std::string_view)>& write);

// Takes calculations with the Boost oracle's answers, and checks them in batches.
class DecimalCheck {
 public:
  explicit DecimalCheck(harness::Roster* roster, const std::filesystem::path& python_script = {});

  void add(decimal::Calculation calculation);
  // Blames a line of a file for an answer other than the step's, if both oracles agree on that.
  void dispute(const decimal::Step& step, const std::string& origin,
               const corpus::OracleLine& line);
  DecimalReport finish();

 private:
  void check_batch();

  harness::Roster* roster_;
  harness::PythonOracle python_;
  std::vector<decimal::Calculation> batch_;
  size_t batch_bytes_ = 0;
  std::string checker_lines_;
  DecimalReport report_;
};

}  // namespace selfuzz::check
