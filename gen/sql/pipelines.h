#pragma once

#include <string>
#include <string_view>

#include "decimal/random.h"
#include "gen/sql/dialect.h"

namespace selfuzz::gen::sql {

// What a step calls its row when it does not use `_`.
inline constexpr std::string_view kRowBinder = "ROW";

// A table and a few steps, each of which reads the fields that the one before it left.
std::string generate_pipeline(Random& random, Target target);

}  // namespace selfuzz::gen::sql
