// Calls, filled in from the roles in the model's table of builtins.
#pragma once

#include "gen/builder.h"

namespace selfuzz::gen {

// Arguments are aimed at one another: a key exists, a count is near the length, a subject fits its
// pattern, a body reads the elements. `leading` are the first arguments.
Expression make_call(Builder& builder, const model::Builtin& builtin, int depth,
                     const Expressions& leading = {});

Expressions make_arguments(Builder& builder, const std::vector<model::Role>& roles, int depth,
                           const Expressions& leading = {});
// As a pipeline step if the style says so.
Expression styled_call(Builder& builder, std::string_view name, const Expressions& arguments);

// The roles of the arguments, for one form and a random number of its repeats.
std::vector<model::Role> choose_roles(Random& random, const model::Builtin& builtin);

// A call of a builtin that can take this value first.
Expression make_consumer(Builder& builder, const Expression& operand, int depth);

}  // namespace selfuzz::gen
