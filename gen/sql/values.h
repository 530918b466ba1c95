// Dirty values, as SEL source.
#pragma once

#include <string>

#include "decimal/random.h"
#include "gen/sql/schema.h"

namespace selfuzz::gen::sql {

// A literal that binds as a primary does. Drawn from the pools that fill the tables, so that
// comparisons with columns go both ways.
std::string literal_of(Type type, Random& random);

// One line that assigns T and U a few rows each.
std::string generate_tables(Random& random);

}  // namespace selfuzz::gen::sql
