#pragma once

#include <cstdint>

namespace selfuzz::model {

// What an argument or a result is for. The generator fills each slot by its role.
enum class Role : uint8_t {
  any,
  boolean,
  number,
  count,  // a length, position, scale or exponent
  text,
  bytes,
  list,
  key,   // a key of the first argument
  path,  // keys of the first argument, joined by dots
  hex,
  base64,
  code_point,
  byte_list,
  pattern,
  replacement,
  flags,
  direction,
  binder,     // a bare name
  predicate,  // a body that yields BOOL
  term,       // a body that yields a number
  body,       // a body that yields anything
};

}  // namespace selfuzz::model
