// The typed grammar of expressions that translate.
#pragma once

#include <span>
#include <string_view>

#include "gen/sql/dialect.h"
#include "gen/sql/schema.h"

namespace selfuzz::gen::sql {

// In a pattern these stand for an expression:
//   @c count   @n number   @v numeral   @t text   @b boolean   @y bytes   @a any scalar
// these for a word:
//   @< a numeric comparison   @$ a text comparison   @+ a positive literal   @/ a pattern
//   @h hex digits   @6 base64   @f text that is not empty
// and these for a collection and a binder, whose element is in scope for the rest of the pattern:
//   @R a relation   @N a list of numbers   @T a list of texts   @X the same binder again
struct Production {
  Type type;
  size_t weight;
  std::string_view pattern;
  // First letters of the dialects that refuse it (m for both of that family). It is rare there.
  std::string_view refused_by;
  // Whether it names a variable that only an expression over a row of T has.
  bool needs_row = false;

  size_t weight_in(Dialect dialect) const;
};

std::span<const Production> productions();

}  // namespace selfuzz::gen::sql
