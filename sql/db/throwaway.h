#pragma once

#include <sys/types.h>

#include <expected>
#include <string>

#include "sql/db/address.h"

namespace selfuzz::sql {

// A server started from installed binaries, on a private socket. A watching process stops and
// removes it when this object goes, or when this process does, even by SIGKILL.
class ThrowawayServer {
 public:
  // Returns at once, so that several servers can start side by side.
  explicit ThrowawayServer(gen::sql::Dialect dialect);
  ~ThrowawayServer();
  ThrowawayServer(const ThrowawayServer&) = delete;
  ThrowawayServer& operator=(const ThrowawayServer&) = delete;

  // Call once. Gives the reason if the server is not installed, and throws std::runtime_error with
  // the end of its log if it does not start.
  std::expected<Address, std::string> wait_until_ready();

 private:
  gen::sql::Dialect dialect_;
  pid_t watcher_ = 0;
  int lifeline_ = -1;
};

}  // namespace selfuzz::sql
