#include "gen/sql/dialect.h"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

namespace selfuzz::gen::sql {

std::string_view name_of(Dialect dialect) {
  constexpr std::string_view kNames[] = {"sqlite", "postgresql", "mariadb", "mysql"};
  return kNames[static_cast<size_t>(dialect)];
}

Dialect dialect_named(std::string_view name) {
  for (const Dialect dialect : kDialects)
    if (name_of(dialect) == name) return dialect;
  throw std::runtime_error(
      fmt::format("no SQL dialect {:?}: there are sqlite, postgresql, mariadb and mysql", name));
}

std::string directive_of(const Target& target) {
  return fmt::format("{}{}{}", name_of(target.dialect), target.strict ? " strict" : "",
                     target.stock ? " stock" : "");
}

Target parse_target(std::string_view directive) {
  std::istringstream words{std::string(directive)};
  std::string word;
  words >> word;
  Target target{.dialect = dialect_named(word)};
  while (words >> word) {
    if (word != "strict" && word != "stock") {
      throw std::runtime_error(
          fmt::format("`#! sql` takes a dialect, then `strict` or `stock`, and not {:?}", word));
    }
    (word == "strict" ? target.strict : target.stock) = true;
  }
  return target;
}

}  // namespace selfuzz::gen::sql
