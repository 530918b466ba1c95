#pragma once

#include <string>

#include "decimal/random.h"
#include "gen/sql/dialect.h"

namespace selfuzz::gen::sql {

// A table and a few steps, each of which reads the fields that the one before it left.
std::string generate_pipeline(Random& random, Target target);

}  // namespace selfuzz::gen::sql
