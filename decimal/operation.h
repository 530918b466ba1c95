#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace selfuzz::decimal {

// Upstream's oracle lines carry those up to trunc.
enum class Operation : uint8_t {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  compare,
  round,
  floor,
  ceil,
  trunc,
  power,
  abs,
  sign,
  min,
  max,
  canon,
  negate,
};

struct OperationInfo {
  Operation operation;
  int arity;
  // In an oracle line.
  std::string_view name;
  // In SEL: an operator or a builtin. Empty for compare, which has six.
  std::string_view spelling;

  bool is_upstream() const { return operation <= Operation::trunc; }
  bool is_infix() const { return operation <= Operation::remainder; }
  // Whether the second operand is a count, not a number to compute with.
  bool takes_count() const {
    return operation == Operation::round || operation == Operation::power;
  }
};

std::span<const OperationInfo> operations();
const OperationInfo& describe(Operation operation);
std::optional<Operation> operation_named(std::string_view name);

// One operation and the answer that someone gave: canonical text, or `THREW <CODE>`.
struct Step {
  Operation operation = Operation::add;
  std::string a;
  std::string b;  // unused when the arity is 1
  std::string answer;
};

inline constexpr std::string_view kThrew = "THREW ";

// The Boost oracle. A count must be a whole number. Of two equal values, min and max give the
// first.
std::string answer(Operation operation, std::string_view a, std::string_view b);

}  // namespace selfuzz::decimal
