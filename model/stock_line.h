#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::model {

// What upstream's batch runners print for a program, with or without --show. To them a directive is
// only a comment. Empty when the model abstains.
std::optional<std::string> stock_line(std::string_view source, bool shown, uint64_t budget);

}  // namespace selfuzz::model
