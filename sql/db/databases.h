#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>

#include "sql/db/tables.h"
#include "sql/db/throwaway.h"

namespace selfuzz::sql {

// The database of each dialect: embedded, named in the environment, or else thrown away after use.
class Databases {
 public:
  explicit Databases(bool start_servers) : start_servers_(start_servers) {}

  // Opens these side by side, and says for each that has no server why not. A server that is named
  // or installed and cannot be used throws std::runtime_error.
  std::map<Dialect, std::string> open(std::span<const Dialect> dialects);
  // Opens it if need be. Throws std::runtime_error if there is no server.
  Tables& tables(Dialect dialect);

 private:
  void connect(Dialect dialect, const Address& address);

  bool start_servers_;
  std::map<Dialect, ThrowawayServer> servers_;
  // After the servers, so that connections close first.
  std::map<Dialect, Tables> tables_;
};

}  // namespace selfuzz::sql
