#include "corpus/programs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

// In lower case.
std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension();
  for (char& letter : extension)
    letter = static_cast<char>(std::tolower(static_cast<uint8_t>(letter)));
  return extension;
}

// The same program without comments and line breaks. A line break inside a literal is part of its
// value, so such a literal is written with escapes.
std::string on_one_line(std::string_view source) {
  std::string line;
  for (size_t at = 0; at < source.size(); ++at) {
    const char first = source[at];
    if (first == '#') {
      at = std::min(source.find('\n', at), source.size()) - 1;
    } else if (first != '"' && first != '\'') {
      line += first == '\n' ? ' ' : first;
    } else {
      std::string escaped;
      size_t end = at + 1;
      for (; end < source.size(); ++end) {
        const char byte = source[end];
        const bool raw = first == '\'';
        if (byte == first && !(raw && source.substr(end).starts_with("''"))) break;
        if (raw && std::string_view("\\\"{}").contains(byte)) escaped += '\\';
        escaped += byte == '\n' ? "\\n" : std::string(1, byte);
        if (raw && byte == '\'') ++end;
        if (!raw && byte == '\\' && ++end < source.size()) escaped += source[end];
      }
      const std::string_view literal = source.substr(at, end + 1 - at);
      line += literal.contains('\n') ? '"' + escaped + '"' : std::string(literal);
      at = end;
    }
  }
  return line;
}

std::string program_of_case(const Case& test_case) {
  if (!test_case.setup || test_case.setup->empty()) return test_case.source;
  const std::string& setup = *test_case.setup;
  return fmt::format("#! setup {}\n{}", setup.contains('\n') ? on_one_line(setup) : setup,
                     test_case.source);
}

void add_file(const std::filesystem::path& path, std::vector<Program>& programs,
              std::vector<std::string>* warnings) {
  const std::string name = path.string();
  std::string text = read_file(path);
  if (extension_of(path) == ".selc") {
    size_t number = 0;
    for (std::string& program : parse_selc(text, name)) {
      programs.push_back({fmt::format("{} record {}", name, ++number), std::move(program)});
    }
  } else if (extension_of(path) == ".selt") {
    for (const Case& test_case : parse_selt(text, name)) {
      programs.push_back({fmt::format("{}:{} {}", name, test_case.line, test_case.name),
                          program_of_case(test_case)});
    }
  } else if (extension_of(path) == ".md") {
    for (DocExample& example : parse_doc_examples(text)) {
      programs.push_back({fmt::format("{}:{}", name, example.line), std::move(example.source)});
    }
  } else if (extension_of(path) == ".json") {
    Finding finding = parse_finding(text, name);
    finding.path = path;
    programs.push_back({name, finding.program, finding});
  } else {
    const bool marked = without_bom(text).size() != text.size() || text.starts_with("\xFF\xFE") ||
                        text.starts_with("\xFE\xFF");
    if (marked && warnings != nullptr) {
      warnings->push_back(name + " starts with a byte-order mark, which SEL takes as program text");
    }
    programs.push_back({name, std::move(text)});
  }
}

bool holds_programs(const std::filesystem::path& path) {
  static const std::set<std::string> kExtensions = {"", ".sel", ".selc", ".selt", ".md"};
  if (extension_of(path) == ".json") return true;
  return kExtensions.contains(extension_of(path)) &&
         !std::filesystem::exists(std::filesystem::path(path).replace_extension(".json"));
}

void add_folder(const std::filesystem::path& folder, std::vector<Program>& programs,
                std::vector<std::string>* warnings) {
  std::vector<std::filesystem::directory_entry> entries(std::filesystem::directory_iterator{folder},
                                                        {});
  std::ranges::sort(entries);
  for (const auto& entry : entries) {
    if (entry.path().filename().string().starts_with('.')) continue;
    try {
      if (entry.is_directory() && !entry.is_symlink()) {
        add_folder(entry.path(), programs, warnings);
      } else if (entry.is_regular_file() && holds_programs(entry.path())) {
        add_file(entry.path(), programs, warnings);
      }
    } catch (const std::runtime_error& error) {
      if (warnings == nullptr) throw;
      warnings->push_back(fmt::format("skipped: {}", error.what()));
    }
  }
}

}  // namespace

std::vector<Program> read_programs(const std::filesystem::path& path,
                                   std::vector<std::string>* warnings) {
  std::vector<Program> programs;
  if (std::filesystem::is_directory(path)) {
    add_folder(path, programs, warnings);
  } else {
    add_file(path, programs, warnings);
  }
  return programs;
}

}  // namespace selfuzz::corpus
