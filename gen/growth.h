#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::gen {

// What is slow with fewer units than this doubles with each.
inline constexpr uint32_t kExponentialUnits = 64;

// The program a rung up its ladders: with longer runs or, if it has none, larger numbers. Work that
// is quadratic or exponential in them takes about ten times as long. Empty if nothing can grow.
std::optional<std::string> grown(std::string_view program);

}  // namespace selfuzz::gen
