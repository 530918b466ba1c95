// Lining up the rows from a database with those in memory.
#pragma once

#include <functional>
#include <span>

#include "model/value.h"
#include "sql/cells.h"

namespace selfuzz::sql {

// Whether a caveat accounts for a gap between two cells.
using Tolerance = std::function<bool(Gap)>;

// The gravest gap that is not tolerated, or else the gravest that is. Rows are records whose fields
// are matched by name; their own keys do not count, since FILTER keeps them and SQL has none.
// Rows of equal rank compare as multisets; with no ranks, each row has its own.
Gap gap_between_rows(const model::Value& in_memory, const model::Value& in_database,
                     std::span<const size_t> ranks, const Tolerance& tolerated);

}  // namespace selfuzz::sql
