// How a value from a database differs from the one in memory.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/value.h"

namespace selfuzz::sql {

// From the mildest to the gravest. The last three are differences between lists of rows.
enum class Gap : uint8_t {
  none,
  scale,     // equal numbers, spelled differently
  rounding,  // numbers that agree to about four decimals, or to twelve digits
  kind,      // the same bytes, as TEXT on one side and as BIN or BOOL on the other
  spaces,    // equal but for white space at the ends
  null,      // NULL on one side
  value,
  order,
  columns,
  rows,
};
std::string_view name_of(Gap gap);

// A database's 1 and 0 are as good as TRUE and FALSE.
Gap gap_between(const model::Value& in_memory, const model::Value& in_database);

// Whether SEL takes this text for a number.
bool is_numeral(std::string_view text);

}  // namespace selfuzz::sql
