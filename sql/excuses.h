// Every reason for which a difference is not a finding. docs/sql.md cites upstream for each.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sql/cells.h"
#include "sql/operands.h"

namespace selfuzz::sql {

// These need no caveat.
inline constexpr std::string_view kSelRaises = "sel-raises";
inline constexpr std::string_view kNoShortCircuit = "no-short-circuit";
inline constexpr std::string_view kNulCharacter = "nul-character";
inline constexpr std::string_view kUndetermined = "undetermined";
inline constexpr std::string_view kJoinBinders = "join-binders";
inline constexpr std::string_view kBucketKeys = "bucket-keys";
inline constexpr std::string_view kUntypedBooleans = "untyped-booleans";

// The caveat that names this very gap between two numbers, or empty.
std::string_view caveat_tolerating(Gap gap, std::span<const std::string> caveats);

// The caveat that names what this construct does with these operands, or empty. For the innermost
// node that differs.
std::string_view caveat_covering(std::string_view construct, const Operands& operands,
                                 std::span<const std::string> caveats);

}  // namespace selfuzz::sql
