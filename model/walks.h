// The recursive walks of a value. Each is metered, and fails with E_DEPTH at `position` where it
// would pass the depth cap.
#pragma once

#include <cstdint>
#include <string>

#include "model/meter.h"
#include "model/value.h"

namespace selfuzz::model {

// A deep copy, to be stored under `levels_above` levels of other values.
Result<Value> deep_copy(const Value& value, int64_t levels_above, Position position, Meter& meter);

// EQL.
Result<bool> identical(const Value& a, const Value& b, Position position, Meter& meter);

// Pays for a dump. Joined rows share parts, so a dump can be far larger than its value.
Status charge_dump(const Value& value, Position position, Meter& meter);

// Equal for two values exactly when they are EQL.
Result<std::string> identity(const Value& value, Position position, Meter& meter);

}  // namespace selfuzz::model
