// What an answer looks like once everything particular to its program is left out.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/syntax.h"

namespace selfuzz::triage {

inline constexpr std::string_view kValueFace = "value";

// The batch line of an observation, or of a plain answer the whole.
inline std::string_view result_of(std::string_view line) { return line.substr(0, line.find('\t')); }

// "value", an error code, a failure such as "!CRASH SIGSEGV", or "!HOST", the class and the first
// words of the message.
std::string face_of(std::string_view line);

// Empty unless the line is a SEL error.
std::optional<model::Position> position_of(std::string_view line);

// One of an observation's named fields. Empty for a plain answer.
std::optional<std::string_view> field_of(std::string_view line, std::string_view name);

// The name of the first field in which two observations differ, such as "nulls". Empty if their
// results differ.
std::string_view differing_field(std::string_view a, std::string_view b);

// What differing answers have in common with other faces of their fault.
std::string symptom_of(std::span<const std::string_view> lines);

}  // namespace selfuzz::triage
