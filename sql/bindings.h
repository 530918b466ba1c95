// What is said to a host's translator. docs/sql.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "sql/translation.h"

namespace selfuzz::sql {

// The alias of the current row of each table, in an expression.
inline constexpr std::string_view kRowAliases[] = {"r", "o"};

// The options of a translate request: the dialect, and a binding for each variable of the rule.
std::string translate_options(const Rule& rule);
// Those that make a host finish a hybrid plan, given the rows of its statement.
std::string resume_options(const Rule& rule, const model::Value& rows, const model::Value& tables);

}  // namespace selfuzz::sql
