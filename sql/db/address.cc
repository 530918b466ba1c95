#include "sql/db/address.h"

#include <fmt/core.h>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "model/text.h"

namespace selfuzz::sql {
namespace {

std::string variable_name(gen::sql::Dialect dialect, std::string_view suffix) {
  return fmt::format("SEL_SQL_{}_{}", model::ascii_upper(name_of(dialect)), suffix);
}

std::string variable_value(gen::sql::Dialect dialect, std::string_view suffix) {
  const char* value = std::getenv(variable_name(dialect, suffix).c_str());
  return value == nullptr ? "" : value;
}

}  // namespace

std::string Address::get(const std::string& name) const {
  const auto found = settings.find(name);
  return found == settings.end() ? "" : found->second;
}

std::string Address::redact(std::string message) const {
  for (const char* secret : {"password", "sslpassword"})
    if (!get(secret).empty()) boost::replace_all(message, get(secret), "***");
  return boost::trim_copy(message);
}

Address parse_dsn(std::string_view dsn, gen::sql::Dialect dialect, std::string_view origin) {
  const bool postgresql = dialect == gen::sql::Dialect::postgresql;
  const std::string_view driver = postgresql ? "pgsql:" : "mysql:";
  const auto malformed = [&] {
    return std::runtime_error(
        fmt::format("{} must look like {}host=HOST;port=PORT;dbname=NAME", origin, driver));
  };
  if (!dsn.starts_with(driver)) throw malformed();
  std::vector<std::string> pairs;
  // PDO hands a pgsql DSN to libpq, for which a space also ends a pair.
  boost::split(pairs, dsn.substr(driver.size()), boost::is_any_of(postgresql ? "; " : ";"));
  Address address;
  for (std::string& pair : pairs) {
    boost::trim(pair);
    if (pair.empty()) continue;
    const size_t equals = pair.find('=');
    const std::string name = pair.substr(0, equals);
    const bool plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    if (equals == std::string::npos || name.empty() || !plain) throw malformed();
    address.settings[name] = pair.substr(equals + 1);
  }
  return address;
}

std::string dsn_variable(gen::sql::Dialect dialect) { return variable_name(dialect, "DSN"); }

std::optional<Address> address_in_environment(gen::sql::Dialect dialect) {
  const std::string dsn = variable_value(dialect, "DSN");
  if (dsn.empty()) return std::nullopt;
  Address address = parse_dsn(dsn, dialect, dsn_variable(dialect));
  for (const auto& [suffix, name] : {std::pair{"USER", "user"}, {"PASS", "password"}})
    if (auto value = variable_value(dialect, suffix); !value.empty())
      address.settings[name] = value;
  return address;
}

}  // namespace selfuzz::sql
