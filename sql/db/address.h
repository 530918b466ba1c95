// Where a server is, in PDO's spelling, as upstream's own checks take it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "gen/sql/dialect.h"

namespace selfuzz::sql {

struct Address {
  // The DSN's pairs, such as host, port, dbname, unix_socket, user and password.
  std::map<std::string, std::string> settings;

  // Empty if it is not set.
  std::string get(const std::string& name) const;
  // A server's or a library's message, with the password blotted out.
  std::string redact(std::string message) const;
};

// Reads `pgsql:host=h;port=1` or `mysql:unix_socket=/s`. Throws std::runtime_error, naming `origin`
// and quoting nothing of the DSN, which may hold a password.
Address parse_dsn(std::string_view dsn, gen::sql::Dialect dialect, std::string_view origin);

// SEL_SQL_<DIALECT>_DSN.
std::string dsn_variable(gen::sql::Dialect dialect);
// From that variable and its _USER and _PASS. Empty if it is unset or empty.
std::optional<Address> address_in_environment(gen::sql::Dialect dialect);

}  // namespace selfuzz::sql
