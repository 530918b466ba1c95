#pragma once

#include <string>
#include <string_view>

namespace selfuzz::triage {

// Arbitrary bytes as HTML or XML text, safe in an element and in a quoted attribute. Line feeds
// stay; what else cannot be seen is spelled out as by corpus::printable().
std::string escaped(std::string_view bytes);

}  // namespace selfuzz::triage
