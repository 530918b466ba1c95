#include <fmt/core.h>

#include <map>

#include "corpus/formats.h"
#include "corpus/lines.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

struct OpenCase {
  std::string name;
  int line = 0;
  std::map<std::string, std::string, std::less<>> sections;
};

Case close_case(const OpenCase& open, std::string_view origin) {
  const auto section = [&](std::string_view name) -> std::optional<std::string> {
    const auto found = open.sections.find(name);
    if (found == open.sections.end()) return std::nullopt;
    return std::string(trim(found->second));
  };
  for (const char* required : {"source", "expect"}) {
    if (section(required)) continue;
    fail_at(origin, open.line, fmt::format("case {} has no --- {}", open.name, required));
  }
  if (section("expect")->contains('\n')) {
    fail_at(origin, open.line,
            fmt::format("case {} expects several lines; a line that is exactly === ends a case",
                        open.name));
  }
  return {open.name,          section("note").value_or(""), section("setup"),
          *section("source"), *section("expect"),           open.line};
}

std::string case_name(std::string_view header, std::string_view origin, int line) {
  header = trim(header.substr(4));
  const std::string_view name = header.starts_with("name:") ? trim(header.substr(5)) : "";
  if (name.empty() || name.contains(' ')) fail_at(origin, line, "expected \"### name: ID\"");
  return std::string(name);
}

bool is_marker(std::string_view line) {
  return line.starts_with("### ") || line.starts_with("--- ") || line == "===";
}

}  // namespace

std::vector<Case> parse_selt(std::string_view text, std::string_view origin) {
  std::vector<Case> cases;
  std::optional<OpenCase> open;
  std::string* section = nullptr;
  const auto close = [&] {
    if (open) cases.push_back(close_case(*open, origin));
    open.reset();
    section = nullptr;
  };
  int number = 0;
  for (const std::string_view line : lines_of(text, origin, LineEnds::lf)) {
    ++number;
    if (section == nullptr || is_marker(line)) refuse_cr(line, origin, number);
    if (!is_marker(line)) {
      if (section != nullptr) section->append(line).push_back('\n');
    } else if (line.starts_with("--- ")) {
      const std::string name(trim(line.substr(4)));
      if (!open) fail_at(origin, number, "a section outside a case");
      if (name != "note" && name != "setup" && name != "source" && name != "expect") {
        fail_at(origin, number, fmt::format("unknown section \"{}\"", name));
      }
      if (open->sections.contains(name) && name != "note") {
        fail_at(origin, number, fmt::format("a second --- {} in case {}", name, open->name));
      }
      section = &open->sections[name];
    } else {
      close();
      if (line != "===") open = OpenCase{case_name(line, origin, number), number};
    }
  }
  close();
  return cases;
}

bool fits_selt(std::string_view section) {
  for (const std::string_view line : split(section, '\n')) {
    if (is_marker(line)) return false;
  }
  return trim(section) == section && is_utf8(section);
}

std::string format_selt(const Case& test_case) {
  std::string text = fmt::format("### name: {}\n", test_case.name);
  if (!test_case.note.empty()) text += fmt::format("--- note\n{}\n", test_case.note);
  if (test_case.setup) text += fmt::format("--- setup\n{}\n", *test_case.setup);
  return text + fmt::format("--- source\n{}\n--- expect\n{}\n===\n", test_case.source,
                            test_case.expectation);
}

}  // namespace selfuzz::corpus
