#include "sql/db/databases.h"

#include <fmt/core.h>

#include <stdexcept>

namespace selfuzz::sql {

std::map<Dialect, std::string> Databases::open(std::span<const Dialect> dialects) {
  std::map<Dialect, std::string> absent;
  std::vector<Dialect> starting;
  for (const Dialect dialect : dialects) {
    if (tables_.contains(dialect)) continue;
    if (dialect == Dialect::sqlite) {
      tables_.try_emplace(dialect, open_sqlite(), dialect);
    } else if (const auto address = address_in_environment(dialect)) {
      connect(dialect, *address);
    } else if (!start_servers_) {
      absent[dialect] = fmt::format("set {}, or pass --start-servers", dsn_variable(dialect));
    } else if (servers_.try_emplace(dialect, dialect).second) {
      starting.push_back(dialect);
    }
  }
  for (const Dialect dialect : starting) {
    if (const auto address = servers_.at(dialect).wait_until_ready()) {
      connect(dialect, *address);
    } else {
      absent[dialect] =
          fmt::format("{}, and {} is not set", address.error(), dsn_variable(dialect));
      servers_.erase(dialect);
    }
  }
  return absent;
}

Tables& Databases::tables(Dialect dialect) {
  for (const auto& [missing, reason] : open({&dialect, 1}))
    throw std::runtime_error(fmt::format("no server for {}: {}", name_of(missing), reason));
  return tables_.at(dialect);
}

void Databases::connect(Dialect dialect, const Address& address) try {
  auto database = dialect == Dialect::postgresql ? open_postgresql(address) : open_mysql(address);
  // Each would reject the other's collation in nearly every statement.
  if (database->version().contains("MariaDB") != (dialect == Dialect::mariadb))
    throw std::runtime_error("the server is of another kind: its version is " +
                             database->version());
  tables_.try_emplace(dialect, std::move(database), dialect);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("{}: {}", name_of(dialect), error.what()));
}

}  // namespace selfuzz::sql
