#include "check/decimal_programs.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

namespace selfuzz::check {
namespace {

using decimal::Form;
using decimal::Operation;

// Hands out an expression for each operand, then puts what those need in front of the program.
class OperandWriter {
 public:
  explicit OperandWriter(Route route) : route_(route) {}

  std::string write(std::string_view number) {
    numbers_.push_back(number);
    if (route_ == Route::text) return fmt::format("\"{}\"", number);
    if (route_ == Route::variable) return fmt::format("N{}", numbers_.size());
    if (route_ == Route::unfolded) return fmt::format("N[{}]", numbers_.size());
    return number.starts_with('-') ? fmt::format("({})", number) : std::string(number);
  }

  std::string preamble() const {
    if (route_ == Route::unfolded) {
      return fmt::format(R"(N = SPLIT("{}", " "); )", fmt::join(numbers_, " "));
    }
    std::string text;
    for (size_t i = 0; route_ == Route::variable && i < numbers_.size(); ++i) {
      text += fmt::format("N{} = {}; ", i + 1, numbers_[i]);
    }
    return text;
  }

 private:
  Route route_;
  std::vector<std::string_view> numbers_;
};

// -1, 0 or 1. The two spellings use all six operators between them.
std::string comparison(std::string_view a, std::string_view b, Route route) {
  if (route == Route::literal || route == Route::unfolded) {
    return fmt::format(R"(IF({0} < {1}, -1, IF({0} > {1}, 1, IF({0} == {1}, 0, "none"))))", a, b);
  }
  return fmt::format(R"(IF({0} >= {1}, IF({0} <= {1}, IF({0} != {1}, "all", 0), 1), -1))", a, b);
}

std::string nested_steps(const decimal::Calculation& calculation, OperandWriter& operands,
                         Route route) {
  std::string text = operands.write(calculation.steps.front().a);
  bool is_primary = true;
  for (const decimal::Step& step : calculation.steps) {
    const auto& info = describe(step.operation);
    const std::string a = is_primary ? text : "(" + text + ")";
    is_primary = !info.is_infix() && step.operation != Operation::negate;
    if (step.operation == Operation::negate) {
      text = "-" + a;
    } else if (step.operation == Operation::compare) {
      text = comparison(a, operands.write(step.b), route);
    } else if (info.is_infix()) {
      text = fmt::format("{} {} {}", a, info.spelling, operands.write(step.b));
    } else if (info.arity == 2) {
      text = fmt::format("{}({}, {})", info.spelling, text, operands.write(step.b));
    } else {
      text = fmt::format("{}({})", info.spelling, text);
    }
  }
  return text;
}

std::string compound_steps(const decimal::Calculation& calculation, OperandWriter& operands) {
  std::string text = "X = " + operands.write(calculation.steps.front().a);
  for (const decimal::Step& step : calculation.steps) {
    text += fmt::format("; X {}= {}", describe(step.operation).spelling, operands.write(step.b));
  }
  return text + "; X";
}

std::string summed_steps(const decimal::Calculation& calculation, OperandWriter& operands) {
  std::vector<std::string> terms;
  terms.reserve(calculation.steps.size());
  for (const decimal::Step& step : calculation.steps) terms.push_back(operands.write(step.b));
  return fmt::format("SUM(({}), _)", fmt::join(terms, ", "));
}

}  // namespace

std::string decimal_program(const decimal::Calculation& calculation, Route route) {
  OperandWriter operands(route);
  const std::string body = calculation.form == Form::sum ? summed_steps(calculation, operands)
                           : calculation.form == Form::compound
                               ? compound_steps(calculation, operands)
                               : nested_steps(calculation, operands, route);
  return operands.preamble() + body;
}

}  // namespace selfuzz::check
