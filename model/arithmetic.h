// Between SEL's values and decimal/.
#pragma once

#include <cmath>
#include <cstdint>

#include "decimal/decimal.h"
#include "model/meter.h"
#include "model/value.h"

namespace selfuzz::model {

// Pays for converting, multiplying or dividing numbers of this many digits. Hosts take time between
// linear and quadratic for these: a million digits cost as much as a million nodes.
inline Status charge_digits(uint64_t digits, Meter& meter) {
  return meter.charge(digits * static_cast<uint64_t>(std::sqrt(digits)) / 1000);
}

inline Value value_of(decimal::Decimal number) { return Value::text(std::move(number).text()); }

// The result of an operation, or its failure as an error at `position`.
inline Result<Value> value_of(decimal::Result number, Position position) {
  if (!number) return fail(decimal::code(number.error()), position);
  return value_of(std::move(*number));
}

}  // namespace selfuzz::model
