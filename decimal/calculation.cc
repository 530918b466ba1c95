#include "decimal/calculation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "decimal/cap_cases.h"
#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

Calculation single(std::string_view operand_class, Step step) {
  Calculation calculation{Form::single, operand_class};
  calculation.steps.push_back(std::move(step));
  return calculation;
}

class CalculationMaker {
 public:
  CalculationMaker(const Plan& plan, uint64_t index)
      : plan_(plan), random_(Random(Random(plan.seed).bits() ^ index).bits()) {}

  Calculation ordinary();
  // `height` runs up to 1 at the plan's widest.
  Calculation wide(double height);

 private:
  Operation any_operation();
  Step step(Operation operation, OperandClass operand_class, Width width = {});
  Calculation several(Form form, OperandClass operand_class);

  const Plan& plan_;
  Random random_;
};

Operation CalculationMaker::any_operation() {
  // Over half are + - * / %, where cores have the most code.
  const Operation last = random_.one_in(3)    ? Operation::remainder
                         : plan_.for_checkers ? Operation::trunc
                                              : Operation::negate;
  return static_cast<Operation>(random_.between(0, std::to_underlying(last)));
}

Step CalculationMaker::step(Operation operation, OperandClass operand_class, Width width) {
  auto [a, b] = hard_pair(random_, operation, operand_class, width);
  std::string result = answer(operation, a, b);
  return {operation, std::move(a), std::move(b), std::move(result)};
}

Calculation CalculationMaker::ordinary() {
  const OperandClass operand_class = any_class(random_);
  if (!plan_.for_checkers && random_.one_in(5)) {
    return several(random_.pick({Form::chain, Form::chain, Form::compound, Form::sum}),
                   operand_class);
  }
  const auto suited = operations_for(operand_class);
  const Operation operation =
      suited.empty() || random_.one_in(4) ? any_operation() : random_.pick(suited);
  return single(name_of(operand_class), step(operation, operand_class));
}

// A host keeps a result in its own form between steps, which a single step never shows.
Calculation CalculationMaker::several(Form form, OperandClass operand_class) {
  const auto pick_operation = [&] {
    if (form == Form::sum) return Operation::add;
    Operation operation = any_operation();
    while (form == Form::compound ? !describe(operation).is_infix()
                                  : operation == Operation::power) {
      operation = any_operation();
    }
    return operation;
  };
  std::vector<Step> steps;
  const auto go_on = [&](Operation operation, std::string b) {
    std::string a = steps.empty() ? "0" : steps.back().answer;
    std::string result = answer(operation, a, b);
    steps.push_back({operation, std::move(a), std::move(b), std::move(result)});
  };
  Step first = step(pick_operation(), operand_class);
  if (form == Form::sum) go_on(Operation::add, first.a);
  if (form == Form::sum) go_on(Operation::add, first.b);
  if (steps.empty()) steps.push_back(std::move(first));
  for (int more = random_.between(form == Form::chain ? 1 : 0, 3); more > 0; --more) {
    if (steps.back().answer.starts_with(kThrew) || steps.back().operation == Operation::compare)
      break;
    const Operation operation = pick_operation();
    go_on(operation, hard_pair(random_, operation, operand_class).b);
  }
  return {form, name_of(operand_class), std::move(steps)};
}

// Widths climb by a constant factor, so the widest few cases set the cost of them all.
Calculation CalculationMaker::wide(double height) {
  const double narrowest = std::min(Width().most, plan_.max_digits);
  const size_t digits = std::lround(narrowest * std::pow(plan_.max_digits / narrowest, height));
  const OperandClass operand_class =
      random_.pick({OperandClass::any_width, OperandClass::nines, OperandClass::limb_pattern,
                    OperandClass::tie, OperandClass::respelled});
  return single("wide", step(any_operation(), operand_class, {digits, digits / 3}));
}

}  // namespace

std::string_view Calculation::name() const {
  constexpr std::string_view kForms[] = {"", "chain", "compound", "sum"};
  return form == Form::single ? describe(steps.front().operation).name
                              : kForms[std::to_underlying(form)];
}

bool suits_checkers(const Step& step) {
  const Result b = Decimal::parse(step.b);
  return describe(step.operation).is_upstream() && Decimal::parse(step.a) && b &&
         (step.operation != Operation::round || b->saturated() <= int64_t{kMaxDigits});
}

Calculation calculation_at(const Plan& plan, uint64_t index) {
  CalculationMaker maker(plan, index);
  if (index + plan.wide < plan.count) return maker.ordinary();
  const uint64_t rank = index + plan.wide - plan.count;
  if (rank % 2 == 1 && rank / 2 < cap_case_count(plan.max_digits)) {
    Step at_cap = cap_case(rank / 2);
    if (!plan.for_checkers || suits_checkers(at_cap)) return single("cap", std::move(at_cap));
  }
  return maker.wide((rank + 1.0) / plan.wide);
}

}  // namespace selfuzz::decimal
