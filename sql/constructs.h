#pragma once

#include <string>
#include <string_view>

#include "model/syntax.h"

namespace selfuzz::sql {

// A node's operator or builtin. Those that a translator treats alike have one name, such as
// "choice" or "sort", since a fault in one is the same fault in the others.
std::string construct_of(const model::Node& node);

// Whether a node takes its operands by value, so that their spelling cannot matter to it.
bool reads_numbers(const model::Node& node);

}  // namespace selfuzz::sql
