#include "corpus/lines.h"

#include <algorithm>

#include "corpus/text.h"

namespace selfuzz::corpus {

std::vector<std::string_view> lines_of(std::string_view text, std::string_view origin,
                                       LineEnds ends) {
  std::vector<std::string_view> lines;
  for (text = without_bom(text); !text.empty();) {
    const size_t end = ends == LineEnds::lf ? text.find('\n') : text.find_first_of("\r\n");
    lines.push_back(text.substr(0, end));
    if (!is_utf8(lines.back())) fail_at(origin, lines.size(), "not UTF-8; save the file as UTF-8");
    text.remove_prefix(lines.back().size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  }
  return lines;
}

void refuse_cr(std::string_view line, std::string_view origin, size_t number) {
  if (line.contains('\r'))
    fail_at(origin, number, "CR line endings, but CR is program text here; save with LF");
}

}  // namespace selfuzz::corpus
