// What a fault needs of a program.
#pragma once

#include <string>
#include <vector>

#include "triage/features.h"

namespace selfuzz::triage {

// Features of which any one will do.
using Need = Features;

bool meets(const Features& a, const Features& b);
bool meets_one(const Features& features, const std::vector<Need>& needs);

bool is_builtin(const Need& need);
bool is_trait(const Need& need);
// So many constructs will do that it says little about the fault.
bool is_loose(const Need& need);
// The builtins that take a pattern.
const Need& pattern_takers();

// Of all that a minimal program holds, the needs that tell its fault from others.
std::vector<Need> telling_needs(std::vector<Need> needs);
std::vector<Need> telling_needs(const Features& features);

// As `CEIL|FLOOR`, and back.
std::vector<std::string> format_needs(const std::vector<Need>& needs);
std::vector<Need> parse_needs(const std::vector<std::string>& written);

}  // namespace selfuzz::triage
