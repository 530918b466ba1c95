#pragma once

#include <string>
#include <string_view>

#include "corpus/finding.h"
#include "corpus/terminal.h"

namespace selfuzz::triage {

// Several lines for a terminal, the last with its newline. Long answers are cut down to the place
// where they first differ, which is marked.
std::string render_finding(const corpus::Finding& finding, const corpus::Palette& palette);

// On one short line, with each long repeat as «unit»×count.
std::string render_program(std::string_view program);

// The nearest place, at or before the byte `at`, where a line can be cut between characters.
size_t character_start(std::string_view line, size_t at);

}  // namespace selfuzz::triage
