#include "decimal/operation.h"

#include <algorithm>
#include <utility>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

constexpr OperationInfo kOperations[] = {
    {Operation::add, 2, "+", "+"},           {Operation::subtract, 2, "-", "-"},
    {Operation::multiply, 2, "*", "*"},      {Operation::divide, 2, "/", "/"},
    {Operation::remainder, 2, "%", "%"},     {Operation::compare, 2, "cmp", ""},
    {Operation::round, 2, "round", "ROUND"}, {Operation::floor, 1, "floor", "FLOOR"},
    {Operation::ceil, 1, "ceil", "CEIL"},    {Operation::trunc, 1, "trunc", "TRUNC"},
    {Operation::power, 2, "power", "POWER"}, {Operation::abs, 1, "abs", "ABS"},
    {Operation::sign, 1, "sign", "SIGN"},    {Operation::min, 2, "min", "MIN"},
    {Operation::max, 2, "max", "MAX"},       {Operation::canon, 1, "canon", "CANON"},
    {Operation::negate, 1, "neg", "-"},
};

Result perform(Operation operation, const Decimal& a, const Decimal& b) {
  switch (operation) {
    case Operation::add:
      return add(a, b);
    case Operation::subtract:
      return subtract(a, b);
    case Operation::multiply:
      return multiply(a, b);
    case Operation::divide:
      return divide(a, b);
    case Operation::remainder:
      return remainder(a, b);
    case Operation::compare: {
      const auto order = compare(a, b);
      return Decimal(order < 0 ? -1 : order > 0 ? 1 : 0);
    }
    case Operation::round:
      return round(a, b.saturated());
    case Operation::floor:
      return floor(a);
    case Operation::ceil:
      return ceil(a);
    case Operation::trunc:
      return trunc(a);
    case Operation::power:
      return power(a, b.saturated());
    case Operation::abs:
      return abs(a);
    case Operation::sign:
      return Decimal(a.sign());
    case Operation::min:
      return compare(b, a) < 0 ? b : a;
    case Operation::max:
      return compare(b, a) > 0 ? b : a;
    case Operation::canon:
      return canon(a);
    case Operation::negate:
      return negate(a);
  }
  std::unreachable();
}

std::string threw(Failure failure) { return std::string(kThrew).append(code(failure)); }

}  // namespace

std::span<const OperationInfo> operations() { return kOperations; }

const OperationInfo& describe(Operation operation) {
  return kOperations[std::to_underlying(operation)];
}

std::optional<Operation> operation_named(std::string_view name) {
  const auto* found = std::ranges::find(kOperations, name, &OperationInfo::name);
  if (found == std::end(kOperations)) return std::nullopt;
  return found->operation;
}

std::string answer(Operation operation, std::string_view a, std::string_view b) {
  const Result first = Decimal::parse(a);
  if (!first) return threw(first.error());
  const Result second = describe(operation).arity == 2 ? Decimal::parse(b) : Decimal();
  if (!second) return threw(second.error());
  Result result = perform(operation, *first, *second);
  return result ? std::move(*result).text() : threw(result.error());
}

}  // namespace selfuzz::decimal
