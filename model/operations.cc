// SPEC 5.1 to 5.6.
#include "model/operations.h"

#include <compare>
#include <utility>

#include "model/arithmetic.h"
#include "model/limits.h"
#include "model/text.h"
#include "model/walks.h"

namespace selfuzz::model {
namespace {

Result<Value> calculate(Op op, const Operand& left, const Operand& right, Position position,
                        Meter& meter) {
  const decimal::Decimal a = TRY(left.number());
  const decimal::Decimal b = TRY(right.number());
  if (op == Op::add) return value_of(decimal::add(a, b), position);
  if (op == Op::subtract) return value_of(decimal::subtract(a, b), position);
  TRY(charge_digits(a.text().size() + b.text().size(), meter));
  if (op == Op::multiply) return value_of(decimal::multiply(a, b), position);
  if (op == Op::divide) return value_of(decimal::divide(a, b), position);
  return value_of(decimal::remainder(a, b), position);
}

Result<Value> concatenate(const Operand& left, const Operand& right, Position position,
                          Meter& meter) {
  const Value* a = TRY(left.scalar());
  if (a->kind() == Kind::boolean && first_leaf(right.value()).kind() == Kind::none) {
    meter.rests_on("& blames a missing scalar before a BOOL");
  }
  const Value* b = TRY(right.scalar());
  if (a->kind() == Kind::boolean) return left.fail("E_NOT_TEXT");
  if (b->kind() == Kind::boolean) return right.fail("E_NOT_TEXT");
  const bool is_text = a->kind() == Kind::text && b->kind() == Kind::text;
  const size_t length = is_text ? count_code_points(a->scalar()) + count_code_points(b->scalar())
                                : a->scalar().size() + b->scalar().size();
  if (length > kMaxTextLength) return meter.refuse_size(position);
  std::string joined(a->scalar());
  joined += b->scalar();
  return is_text ? Value::text(std::move(joined)) : Value::bin(std::move(joined));
}

Result<std::string_view> bit_operand(const Operand& operand, Meter& meter) {
  if (first_leaf(operand.value()).kind() == Kind::text) {
    meter.rests_on("a bitwise operator accepts TEXT");
  }
  return operand.bytes();
}

Result<Value> combine_bits(Op op, const Operand& left, const Operand& right, Position position,
                           Meter& meter) {
  std::string a(TRY(bit_operand(left, meter)));
  const std::string_view b = TRY(bit_operand(right, meter));
  if (a.size() != b.size()) return fail("E_LEN_MISMATCH", position);
  for (size_t i = 0; i < a.size(); ++i) {
    a[i] = op == Op::bit_and ? a[i] & b[i] : op == Op::bit_or ? a[i] | b[i] : a[i] ^ b[i];
  }
  return Value::bin(std::move(a));
}

Result<std::weak_ordering> order_numbers(const Operand& left, const Operand& right) {
  const decimal::Decimal a = TRY(left.number());
  const decimal::Decimal b = TRY(right.number());
  return decimal::compare(a, b);
}

Result<std::string_view> compared_bytes(const Operand& operand, Meter& meter) {
  if (first_leaf(operand.value()).kind() == Kind::boolean) {
    meter.rests_on("comparing a BOOL as text is E_NOT_BIN");
  }
  return operand.bytes();
}

Result<std::weak_ordering> order_bytes(const Operand& left, const Operand& right, Meter& meter) {
  const std::string_view a = TRY(compared_bytes(left, meter));
  const std::string_view b = TRY(compared_bytes(right, meter));
  return std::weak_ordering(a <=> b);
}

Result<bool> is_member(const Value& item, const Value& list, Position position, Meter& meter) {
  if (list.size() == 0) return identical(item, list, position, meter);
  for (size_t i = 0; i < list.size(); ++i) {
    TRY(meter.charge(1));
    if (TRY(identical(item, list.child(i), position, meter))) return true;
  }
  return false;
}

Result<bool> differ_in_truth(const Operand& left, const Operand& right) {
  const bool a = TRY(left.truth());
  return a != TRY(right.truth());
}

Result<bool> holds(Op op, const Operand& left, const Operand& right, Position position,
                   Meter& meter) {
  if (op == Op::identical) return identical(left.value(), right.value(), position, meter);
  if (op == Op::member) return is_member(left.value(), right.value(), position, meter);
  if (op == Op::logical_xor) return differ_in_truth(left, right);
  const std::weak_ordering order =
      TRY(op < Op::text_equal ? order_numbers(left, right) : order_bytes(left, right, meter));
  switch (op) {
    case Op::equal:
    case Op::text_equal:
      return order == 0;
    case Op::not_equal:
    case Op::text_not_equal:
      return order != 0;
    case Op::less:
    case Op::text_less:
      return order < 0;
    case Op::less_equal:
    case Op::text_less_equal:
      return order <= 0;
    case Op::greater:
    case Op::text_greater:
      return order > 0;
    default:
      return order >= 0;
  }
}

}  // namespace

Result<Value> apply(Op op, const Operand& left, const Operand& right, Position position,
                    Meter& meter) {
  switch (op) {
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::divide:
    case Op::remainder:
      return calculate(op, left, right, position, meter);
    case Op::concatenate:
      return concatenate(left, right, position, meter);
    case Op::bit_and:
    case Op::bit_xor:
    case Op::bit_or:
      return combine_bits(op, left, right, position, meter);
    default:
      return Value::boolean(TRY(holds(op, left, right, position, meter)));
  }
}

}  // namespace selfuzz::model
