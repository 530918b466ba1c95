// The caps of SPEC section 6.4.
#pragma once

#include <cstdint>

namespace selfuzz::model {

// Of parser nesting, of evaluation, of a value, and of a pattern's groups.
inline constexpr int64_t kMaxDepth = 200;
// Code points of TEXT, or bytes of BIN.
inline constexpr int64_t kMaxTextLength = 16'777'216;
inline constexpr int64_t kMaxCollection = 1'000'000;
inline constexpr int64_t kMaxIntegerDigits = 1'000'000;
inline constexpr int64_t kMaxFractionDigits = 1'000'000;
inline constexpr int64_t kMaxRoundScale = 1'000'000;
inline constexpr int64_t kMaxPowerExponent = 100'000;
inline constexpr int64_t kMaxRegexQuantifier = 65'535;
inline constexpr int64_t kMaxRegexPattern = 65'535;
inline constexpr int64_t kMaxRegexGroups = 1'000;

// The model's own limits, not SEL's. A syntax tree of this height is safe to walk recursively.
inline constexpr int64_t kMaxTreeHeight = 12'000;
inline constexpr int64_t kMaxSourceBytes = 32 << 20;

}  // namespace selfuzz::model
