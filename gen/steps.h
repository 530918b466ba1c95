// Steps from a list to a list.
#pragma once

#include "gen/builder.h"

namespace selfuzz::gen {

// What comes after a step that fails or leaves no rows is not put to the test, so with `must_live`
// such a step is mostly drawn again.
Expression add_step(Builder& builder, std::string_view name, const Expressions& sources,
                    bool must_live);

// `source` and then this many steps.
Expression add_steps(Builder& builder, Expression source, int count);

}  // namespace selfuzz::gen
