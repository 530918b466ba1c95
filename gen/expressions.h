// Expressions for a role, aimed at what the program's variables and binders hold.
#pragma once

#include <optional>

#include "gen/builder.h"

namespace selfuzz::gen {

// `depth` bounds the nesting. The style may put a misfit, a failure or a write in any slot.
Expression make(Builder& builder, model::Role role, int depth);

Expression make_operation(Builder& builder, const model::Operator& op, int depth);
// The place, with a fallback if the style says so. A host that reads the wrong thing mostly raises,
// and goes back to its plain path; behind `??` it goes on.
Expression read_of(Builder& builder, const Place& place);
// A comparison of the place with a value that it holds, or nearly.
Expression make_test_of(Builder& builder, const Place& place);
// What an aggregate evaluates for each element, with the binders in scope.
Expression make_body(Builder& builder, model::Role role, int depth);

// Raises an error; in a body, perhaps for some elements only.
Expression make_failure(Builder& builder);
// An assignment into a live variable, at any depth. Empty if there is none.
std::optional<Expression> make_write(Builder& builder);
Expression make_write_under(Builder& builder, const Place& root);
// A new child at every level of one path through a variable, so that sharing at any level shows.
Expression make_scribble(Builder& builder, const Place& root);
// Evaluates `held`, then the write, and only then reads what is held.
Expression read_after_write(Builder& builder, const Expression& held, const Expression& write);
// The same value by another route, which an optimiser may or may not see through.
Expression disguised(Builder& builder, const Expression& expression);

}  // namespace selfuzz::gen
