// The files that hold SEL programs. A reader throws std::runtime_error on a malformed file, naming
// `origin`, the line and the cause.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::corpus {

// Upstream's corpus format. A record is its lines joined, less one final newline, so a blank line
// between records is no part of either.
std::vector<std::string> parse_selc(std::string_view text, std::string_view origin);
// False for a program with a line that starts "### ", or that is not UTF-8.
bool fits_selc(std::string_view program);
// These throw for a program that does not fit.
std::string format_selc_record(size_t number, std::string_view program);
std::string format_selc(std::span<const std::string> programs);

// One case of upstream's conformance format.
struct Case {
  std::string name;
  std::string note;
  std::optional<std::string> setup;
  std::string source;
  std::string expectation;
  int line = 0;
};
std::vector<Case> parse_selt(std::string_view text, std::string_view origin);
// False for text that a reader would trim or take for a marker, or that is not UTF-8.
bool fits_selt(std::string_view section);
std::string format_selt(const Case& test_case);
// Its source, with its setup as a directive.
std::string program_of(const Case& test_case);
// Whether a batch line is what an expectation such as `num 3` or `error E_RANGE at 1:4` asks for.
bool meets(std::string_view batch_line, std::string_view expectation);
// The expectation that this batch line alone meets.
std::string expectation_of(std::string_view batch_line);

// `source  => shown` in Markdown.
struct DocExample {
  std::string source;
  std::string shown;
  int line = 0;
};
std::vector<DocExample> parse_doc_examples(std::string_view markdown, std::string_view origin);

}  // namespace selfuzz::corpus
