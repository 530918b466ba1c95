#include "model/directives.h"

#include <algorithm>

namespace selfuzz::model {
namespace {

// False if the line is not a directive, or repeats one: it is then an ordinary comment.
bool read_directive(std::string_view line, Directives& directives) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const auto argument = [&](std::string_view prefix) {
    return line.starts_with(prefix) ? std::optional(line.substr(prefix.size())) : std::nullopt;
  };
  if (line == "#! observe" && !directives.observe) {
    directives.observe = true;
  } else if (const auto setup = argument("#! setup "); setup && !directives.setup) {
    directives.setup = *setup;
  } else if (const auto name = argument("#! rewrite "); name && directives.rewrite.empty()) {
    directives.rewrite = *name;
    return !name->empty();
  } else if (const auto dialect = argument("#! sql "); dialect && directives.sql.empty()) {
    directives.sql = *dialect;
    return !dialect->empty();
  } else {
    return false;
  }
  return true;
}

}  // namespace

Directives split_directives(std::string_view program) {
  Directives directives;
  while (program.starts_with("#! ")) {
    const std::string_view line = program.substr(0, program.find('\n'));
    if (!read_directive(line, directives)) break;
    program.remove_prefix(std::min(line.size() + 1, program.size()));
  }
  directives.source = program;
  return directives;
}

std::string join_directives(const Directives& directives) {
  std::string program;
  if (directives.setup) program += "#! setup " + *directives.setup + "\n";
  if (directives.observe) program += "#! observe\n";
  if (!directives.rewrite.empty()) program += "#! rewrite " + directives.rewrite + "\n";
  if (!directives.sql.empty()) program += "#! sql " + directives.sql + "\n";
  return program + directives.source;
}

}  // namespace selfuzz::model
