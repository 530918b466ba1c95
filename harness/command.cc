#include "harness/command.h"

#include <unistd.h>

#include <cstdlib>

#include "corpus/terminal.h"
#include "corpus/text.h"

namespace selfuzz::harness {

std::string Command::text() const {
  std::string line = folder.empty() ? "" : "cd " + corpus::shell_quote(folder.string()) + " && ";
  if (!environment.empty()) line += "env ";
  for (const auto& setting : environment) line += corpus::shell_quote(setting) + ' ';
  for (const auto& argument : arguments) line += corpus::shell_quote(argument) + ' ';
  if (!line.empty()) line.pop_back();
  return line;
}

Command shell_command(std::string_view line) {
  return {{"/bin/sh", "-c", std::string(line) + " \"$@\"", "sh"}};
}

std::filesystem::path find_program(std::string_view name) {
  const char* search_path = std::getenv("PATH");
  for (const auto folder :
       corpus::split(search_path != nullptr ? search_path : "/usr/bin:/bin", ':')) {
    const auto candidate = std::filesystem::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(candidate))
      return std::filesystem::absolute(candidate);
  }
  return {};
}

}  // namespace selfuzz::harness
