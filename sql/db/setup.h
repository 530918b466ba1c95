// A SQL program's setup, as rows of the schema.
#pragma once

#include <expected>
#include <string>

#include "model/value.h"

namespace selfuzz::sql {

// Runs a setup and checks that it assigns lists of records that fit the schema. The result has T
// and U with every column: `id` is the row's position, and a field left out is 0, "", FALSE or no
// bytes. Fails with the cause.
std::expected<model::Value, std::string> rows_of_setup(const std::string& setup);

}  // namespace selfuzz::sql
