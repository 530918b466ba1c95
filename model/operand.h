#pragma once

#include <cstdint>
#include <string_view>

#include "decimal/decimal.h"
#include "model/meter.h"
#include "model/value.h"

namespace selfuzz::model {

// The value of an operand or argument, and the ways to read it. Each reads in scalar context
// (SPEC 3.2), pays for what it reads, and fails at the operand's own position.
class Operand {
 public:
  Operand(Value value, Position position, Meter& meter)
      : value_(std::move(value)), position_(position), meter_(&meter) {}

  const Value& value() const { return value_; }
  std::unexpected<Error> fail(std::string_view code) const { return model::fail(code, position_); }
  // Another value that is blamed on the same node, such as an element.
  Operand with(Value value) const { return {std::move(value), position_, *meter_}; }

  // Views and pointers are valid until something more is evaluated.
  Result<const Value*> scalar() const;
  Result<bool> truth() const;
  Result<std::string_view> text() const;
  // Of BIN, or of TEXT as UTF-8.
  Result<std::string_view> bytes() const;
  Result<decimal::Decimal> number() const;
  // A whole number from `min` to `max`. One too large for the type is taken as the largest.
  Result<int64_t> integer(int64_t min, int64_t max = INT64_MAX) const;

  bool is_null() const;
  Result<bool> is_blank() const;

 private:
  Value value_;
  Position position_;
  Meter* meter_;
};

// The value that scalar context reaches: a scalar, NULL or the empty list.
const Value& first_leaf(const Value& value);

}  // namespace selfuzz::model
