#include "decimal/cap_cases.h"

#include <fmt/core.h>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

// {0} stands for one zero fewer than the cap, and {1} for as many nines as the cap.
struct CapRow {
  Operation operation;
  std::string_view a;
  std::string_view b = "0";
};

// Refused at once, or with few significant digits.
constexpr CapRow kSparseRows[] = {
    {Operation::multiply, "0.{0}1", "1"},
    {Operation::multiply, "0.{0}1", "0.1"},
    {Operation::add, "1{0}0", "1"},
    {Operation::add, "1", "0.{0}01"},
    {Operation::add, "0{0}01", "1"},
    {Operation::subtract, "0.{0}1", "0.{0}1"},
    {Operation::negate, "0.{0}1"},
    {Operation::canon, "0.{0}0"},
    {Operation::round, "0", "1000000"},
    {Operation::round, "1", "1000001"},
    {Operation::power, "-1", "100000"},
    {Operation::power, "1", "100001"},
    {Operation::power, "0.0000000001", "100000"},
    {Operation::power, "0.00000000000", "100000"},
    {Operation::power, "100000000000", "100000"},
};

// Each operation that can carry a legal number over the integer cap, and its legal neighbour.
constexpr CapRow kDenseRows[] = {
    {Operation::ceil, "{1}.5"},         {Operation::floor, "-{1}.5"},
    {Operation::round, "{1}.5", "0"},   {Operation::add, "{1}", "1"},
    {Operation::subtract, "-{1}", "1"}, {Operation::multiply, "{1}", "2"},
    {Operation::divide, "{1}", "0.1"},  {Operation::power, "10000000000", "100000"},
    {Operation::floor, "{1}.5"},        {Operation::subtract, "{1}", "1"},
};

}  // namespace

size_t cap_case_count(size_t max_digits) {
  return std::size(kSparseRows) + (max_digits >= kMaxDigits ? std::size(kDenseRows) : 0);
}

Step cap_case(size_t index) {
  const size_t sparse = std::size(kSparseRows);
  const CapRow& row = index < sparse ? kSparseRows[index] : kDenseRows[index - sparse];
  const std::string zeros(kMaxDigits - 1, '0');
  const std::string nines(kMaxDigits, '9');
  Step step{row.operation, fmt::format(fmt::runtime(row.a), zeros, nines),
            fmt::format(fmt::runtime(row.b), zeros, nines)};
  step.answer = answer(step.operation, step.a, step.b);
  return step;
}

}  // namespace selfuzz::decimal
