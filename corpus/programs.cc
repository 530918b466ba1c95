#include "corpus/programs.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>
#include <stdexcept>

#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/hash.h"
#include "corpus/text.h"

namespace selfuzz::corpus {
namespace {

std::string extension_of(const std::filesystem::path& path) {
  return boost::to_lower_copy(path.extension().string());
}

void require_program_size(uintmax_t bytes, std::string_view origin) {
  if (bytes <= kMaxProgramBytes) return;
  throw std::runtime_error(
      fmt::format("{} is over {} MiB, the limit for one program", origin, kMaxProgramBytes >> 20));
}

// Its bytes are the program whatever they are, so a likely mistake only gets a warning.
Program whole_file(const std::filesystem::path& path, std::vector<std::string>* warnings) {
  const std::string name = path.string();
  if (is_regular_file(path)) require_program_size(file_size(path), name);
  std::string text = read_file(path);
  if (warnings != nullptr && path.has_extension() && extension_of(path) != ".sel") {
    warnings->push_back(name +
                        " is read as one program, since it is no .selc, .selt, .md or .json");
  }
  // A campaign's own entry, named by its hash, has the mark on purpose.
  if (warnings != nullptr && without_bom(text).size() != text.size() &&
      path.stem() != hash_name(text)) {
    warnings->push_back(name + " starts with a byte-order mark, which SEL takes as program text");
  }
  return {name, std::move(text)};
}

std::vector<Program> programs_of_file(const std::filesystem::path& path,
                                      std::vector<std::string>* warnings) {
  const std::string name = path.string(), extension = extension_of(path);
  std::vector<Program> programs;
  if (extension == ".selc") {
    for (std::string& text : parse_selc(read_file(path), name))
      programs.push_back({fmt::format("{} record {}", name, programs.size() + 1), std::move(text)});
  } else if (extension == ".selt") {
    for (const Case& test : parse_selt(read_file(path), name))
      programs.push_back({fmt::format("{}:{} {}", name, test.line, test.name), program_of(test)});
  } else if (extension == ".md") {
    for (DocExample& example : parse_doc_examples(read_file(path), name))
      programs.push_back({fmt::format("{}:{}", name, example.line), std::move(example.source)});
  } else if (extension == ".json") {
    const auto finding = std::make_shared<Finding>(read_finding(path));
    programs.push_back({name, finding->program, finding});
  } else {
    programs.push_back(whole_file(path, warnings));
  }
  for (const Program& program : programs) require_program_size(program.text.size(), program.origin);
  return programs;
}

bool holds_programs(const std::filesystem::path& path) {
  static const std::set<std::string> kExtensions = {"", ".sel", ".selc", ".selt", ".md"};
  if (extension_of(path) == ".json") return true;
  return kExtensions.contains(extension_of(path)) &&
         !std::filesystem::exists(std::filesystem::path(path).replace_extension(".json"));
}

void add_folder(const std::filesystem::path& folder, std::vector<Program>& programs,
                std::vector<std::string>* warnings, std::string_view part) {
  std::vector<std::filesystem::directory_entry> entries(
      std::filesystem::directory_iterator{campaign_part(folder, part)}, {});
  std::ranges::sort(entries);
  for (const auto& entry : entries) {
    if (entry.path().filename().string().starts_with('.')) continue;
    try {
      if (entry.is_directory() && !entry.is_symlink()) {
        add_folder(entry.path(), programs, warnings, part);
      } else if (entry.is_regular_file() && holds_programs(entry.path())) {
        std::ranges::move(programs_of_file(entry.path(), warnings), std::back_inserter(programs));
      }
    } catch (const std::runtime_error& error) {
      if (warnings == nullptr) throw;
      warnings->push_back(fmt::format("skipped: {}", error.what()));
    }
  }
}

}  // namespace

std::filesystem::path campaign_part(const std::filesystem::path& path, std::string_view part) {
  const bool is_campaign = is_directory(path / "corpus") && is_directory(path / "findings");
  return is_campaign ? path / part : path;
}

std::vector<Program> read_programs(const std::filesystem::path& path,
                                   std::vector<std::string>* warnings, std::string_view part) {
  if (!is_directory(path)) return programs_of_file(path, warnings);
  std::vector<Program> programs;
  add_folder(path, programs, warnings, part);
  return programs;
}

}  // namespace selfuzz::corpus
