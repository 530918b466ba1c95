#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/syntax.h"
#include "model/value.h"

namespace selfuzz::model {

// One line of source that parses to the same tree, but for positions and `lowered`.
std::string print(const Node& node);

// A text literal with this value.
std::string quote(std::string_view text);

// An expression that makes this value, if one without assignments can. Binds as a primary does.
std::optional<std::string> literal(const Value& value);

}  // namespace selfuzz::model
