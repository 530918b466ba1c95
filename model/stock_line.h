#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::model {

struct Outcome;

// What upstream's batch runners print for a program, with or without --show. To them a directive is
// only a comment. Empty when the model abstains.
std::optional<std::string> stock_line(std::string_view source, bool shown, uint64_t budget);
std::optional<std::string> stock_line(const Outcome& outcome, bool shown);

}  // namespace selfuzz::model
