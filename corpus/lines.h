// The lines of a file that a person may have saved.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Where a line holds SEL, a CR is program text and only LF ends it.
enum class LineEnds : uint8_t { lf, lf_crlf_or_cr };

// Less a byte-order mark and the line ends; the last line needs none. Throws std::runtime_error
// with `origin` and the line if the text is not UTF-8.
std::vector<std::string_view> lines_of(std::string_view text, std::string_view origin,
                                       LineEnds ends);

// Throws likewise if a line that is no part of a program shows that the file was saved with CRs.
void refuse_cr(std::string_view line, std::string_view origin, size_t number);

}  // namespace selfuzz::corpus
