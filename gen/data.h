// Lists, records and tables, written with whatever constructors the language has.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "gen/builder.h"

namespace selfuzz::gen {

using Fields = std::vector<std::pair<std::string_view, Expression>>;

Expression list_of(Builder& builder, const Expressions& items);
Expression record_of(Builder& builder, const Fields& fields);

// A value of a kind that its consumer may not expect: empty, NULL, nested, or a scalar with
// children.
Expression odd_value(Builder& builder);
// A value that is equal to this one by some comparisons and not by others.
Expression near_twin(Builder& builder, const model::Value& value);

// Records with these fields. Cells come from a small range, so that rows tie and tables match.
Expression table_of(Builder& builder, const std::vector<std::string_view>& fields, size_t rows);
// A list of scalars, of lists or of records, or one record.
Expression some_collection(Builder& builder);

// A literal of any basic role.
Expression literal_for(Builder& builder, model::Role role);
// An expression for this value; a stand-in where no literal makes it.
Expression literal_of(const model::Value& value);

}  // namespace selfuzz::gen
