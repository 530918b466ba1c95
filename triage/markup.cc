#include "triage/markup.h"

#include <boost/algorithm/string/replace.hpp>

#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::triage {

std::string escaped(std::string_view bytes) {
  // XML has no way to write the last two.
  constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {"&", "&amp;"}, {"<", "&lt;"},           {">", "&gt;"},          {"\"", "&quot;"},
      {"'", "&#39;"}, {"\uFFFE", "\\u{FFFE}"}, {"\uFFFF", "\\u{FFFF}"}};
  std::string text;
  for (const std::string_view line : corpus::split(bytes, '\n'))
    text += corpus::printable(line) + '\n';
  text.pop_back();
  for (const auto& [raw, spelling] : kSpellings)
    text = boost::replace_all_copy(text, raw, spelling);
  return text;
}

}  // namespace selfuzz::triage
