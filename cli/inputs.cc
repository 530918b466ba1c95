#include "cli/inputs.h"

#include <fmt/core.h>

#include <stdexcept>

#include "corpus/terminal.h"
#include "model/directives.h"

namespace selfuzz::cli {
namespace {

// Once for each path, since a fuzzer's corpus may hold many.
void warn_of_misspelt_directive(const std::vector<corpus::Program>& programs) {
  for (const corpus::Program& program : programs) {
    if (!program.text.starts_with("#!") || program.text.starts_with("#!/")) continue;
    const std::string source = model::split_directives(program.text).source;
    if (!source.starts_with("#!")) continue;
    warn(
        fmt::format("{}: '{}' is only a comment; the directives are '#! setup PROGRAM', "
                    "'#! observe', '#! rewrite NAME' and '#! sql DIALECT', each once",
                    program.origin, corpus::abbreviated(source.substr(0, source.find('\n')), 40)));
    return;
  }
}

}  // namespace

void warn(std::string_view message) {
  fmt::print(stderr, "selfuzz: {}\n", corpus::printable(message));
}

std::vector<corpus::Program> programs_at(const std::filesystem::path& path, std::string_view part) {
  std::vector<std::string> warnings;
  std::vector<corpus::Program> programs = corpus::read_programs(path, &warnings, part);
  for (const std::string& warning : warnings) warn(warning);
  if (programs.empty() && !(is_directory(path) && warnings.empty()))
    throw std::runtime_error(fmt::format("{} holds no program", path.string()));
  warn_of_misspelt_directive(programs);
  return programs;
}

}  // namespace selfuzz::cli
