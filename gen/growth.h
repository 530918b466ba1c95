#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::gen {

// The program a rung up its ladders: with longer runs or, if it has none, larger numbers. Work that
// is quadratic or exponential in them takes about ten times as long. Empty if nothing can grow.
std::optional<std::string> grown(std::string_view program);

}  // namespace selfuzz::gen
