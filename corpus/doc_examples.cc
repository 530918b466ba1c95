#include "corpus/formats.h"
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
    std::string& span = spans.emplace_back(row.substr(begin, end - begin));
    for (size_t at = 0; (at = span.find("\\|", at)) != std::string::npos;) span.erase(at, 1);
    row.remove_prefix(end + begin - open);
  }
  return spans;
}

}  // namespace

std::vector<DocExample> parse_doc_examples(std::string_view markdown) {
  std::vector<DocExample> examples;
  std::optional<std::string_view> fence;
  int number = 0;
  for (const std::string_view raw_line : split(without_bom(markdown), '\n')) {
    ++number;
    const std::string_view line = trim(raw_line);
    if (line.starts_with("```")) {
      fence = fence ? std::nullopt : std::optional(trim(line.substr(3)));
    } else if (fence == "sel" && !line.starts_with('#')) {
      add_example(line, number, examples);
    } else if (!fence && line.starts_with('|')) {
      for (const std::string& span : code_spans(line)) add_example(span, number, examples);
    }
  }
  return examples;
}

}  // namespace selfuzz::corpus
