#include "model/operand.h"

#include "model/arithmetic.h"
#include "model/text.h"

namespace selfuzz::model {

const Value& first_leaf(const Value& value) {
  const Value* leaf = &value;
  while (leaf->kind() == Kind::none && leaf->size() > 0) leaf = &leaf->child(0);
  return *leaf;
}

Result<const Value*> Operand::scalar() const {
  const Value& leaf = first_leaf(value_);
  if (leaf.kind() == Kind::none) return fail(leaf.is_null() ? "E_NULL" : "E_NO_SCALAR");
  TRY(meter_->charge_bytes(leaf.scalar().size()));
  return &leaf;
}

Result<bool> Operand::truth() const {
  const Value* leaf = TRY(scalar());
  if (leaf->kind() != Kind::boolean) return fail("E_NOT_BOOL");
  return leaf->is_true();
}

Result<std::string_view> Operand::text() const {
  const Value* leaf = TRY(scalar());
  if (leaf->kind() != Kind::text) return fail("E_NOT_TEXT");
  return leaf->scalar();
}

Result<std::string_view> Operand::bytes() const {
  const Value* leaf = TRY(scalar());
  if (leaf->kind() == Kind::boolean) return fail("E_NOT_BIN");
  return leaf->scalar();
}

Result<decimal::Decimal> Operand::number() const {
  const Value* leaf = TRY(scalar());
  if (leaf->kind() != Kind::text) return fail("E_NOT_NUM");
  decimal::Result parsed = decimal::Decimal::parse(leaf->scalar());
  if (!parsed) return fail(decimal::code(parsed.error()));
  TRY(charge_digits(parsed->text().size(), *meter_));
  return std::move(*parsed);
}

Result<int64_t> Operand::integer(int64_t min, int64_t max) const {
  const decimal::Decimal parsed = TRY(number());
  if (!parsed.is_integer()) return fail("E_NOT_INT");
  const int64_t whole = parsed.saturated();
  if (whole < min || whole > max) return fail("E_RANGE");
  return whole;
}

bool Operand::is_null() const {
  if (value_.is_list() && value_.size() == 0) meter_->rests_on("an empty list is not NULL");
  return value_.is_null();
}

Result<bool> Operand::is_blank() const {
  if (value_.size() > 0) return false;
  if (value_.kind() != Kind::text) return value_.kind() == Kind::none;
  return TRY(text()).find_first_not_of(kWhitespace) == std::string_view::npos;
}

}  // namespace selfuzz::model
