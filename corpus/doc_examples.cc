#include <boost/algorithm/string/predicate.hpp>

#include "corpus/formats.h"
#include "corpus/lines.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

void add_example(std::string_view text, int line, std::vector<DocExample>& examples) {
  // An example whose result is empty text may have lost the space after its arrow.
  const size_t arrow = text.ends_with("  =>") ? text.size() - 4 : text.rfind("  => ");
  if (arrow == std::string_view::npos) return;
  const std::string_view source = trim(text.substr(0, arrow));
  if (source.empty()) return;
  examples.push_back({std::string(source), std::string(trim(text.substr(arrow + 4))), line});
}

// A span ends at the next run of as many backticks as opened it. In a table, `\|` is a bar.
std::vector<std::string> code_spans(std::string_view row) {
  std::vector<std::string> spans;
  for (size_t open; (open = row.find('`')) != std::string_view::npos;) {
    const size_t begin = row.find_first_not_of('`', open);
    if (begin == std::string_view::npos) break;
    const size_t end = row.find(row.substr(open, begin - open), begin);
    if (end == std::string_view::npos) break;
    std::string& span = spans.emplace_back();
    for (size_t at = begin; at < end; ++at)
      if (!row.substr(at).starts_with("\\|")) span += row[at];
    row.remove_prefix(end + begin - open);
  }
  return spans;
}

// A line of three or more backticks or tildes, and the language named after them.
struct Fence {
  std::string_view marks;
  std::string_view language;

  bool closes(const Fence& opening) const {
    return marks.starts_with(opening.marks) && language.empty();
  }
};

std::optional<Fence> fence_on(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return std::nullopt;
  const std::string_view marks = line.substr(0, line.find_first_not_of(line.front()));
  const std::string_view info = trim(line.substr(marks.size()));
  // Such a line starts with a code span.
  if (line.front() == '`' && info.contains('`')) return std::nullopt;
  return Fence{marks, info.substr(0, info.find_first_of(" \t"))};
}

}  // namespace

std::vector<DocExample> parse_doc_examples(std::string_view markdown, std::string_view origin) {
  std::vector<DocExample> examples;
  std::optional<Fence> fence;
  int number = 0;
  for (const std::string_view raw_line : lines_of(markdown, origin, LineEnds::lf_crlf_or_cr)) {
    ++number;
    const std::string_view line = trim(raw_line);
    if (const auto found = fence_on(line); found && (!fence || found->closes(*fence))) {
      fence = fence ? std::nullopt : found;
    } else if (fence && boost::iequals(fence->language, "sel") && !line.starts_with('#')) {
      add_example(line, number, examples);
    } else if (!fence && line.starts_with('|')) {
      for (const std::string& span : code_spans(line)) add_example(span, number, examples);
    }
  }
  return examples;
}

}  // namespace selfuzz::corpus
