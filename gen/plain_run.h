#pragma once

#include "gen/builder.h"

namespace selfuzz::gen {

// `rows`, and then two or three steps in their plainest forms, which are those that an optimiser
// knows, with one or two things amiss. The choices are so few that every run of steps soon meets
// each twist. `source` is the variable that a twist may write to.
Expression plain_run(Builder& builder, const Place& source, Expression rows);

}  // namespace selfuzz::gen
