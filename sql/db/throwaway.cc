#include "sql/db/throwaway.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>

#include "corpus/paths.h"

namespace selfuzz::sql {

// Not one of harness's processes: those die with us, and this one must outlive us to clean up.
ThrowawayServer::ThrowawayServer(gen::sql::Dialect dialect) : dialect_(dialect) {
  std::string shell = "bash";
  std::string script = corpus::data_path("sql/db/throwaway-server.sh");
  std::string name(name_of(dialect));
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  char* arguments[] = {shell.data(), script.data(), name.data(), nullptr};
  const int error = posix_spawnp(&watcher_, "bash", &actions, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  lifeline_ = ends[0];
  if (error != 0) {
    close(lifeline_);
    throw std::system_error(error, std::generic_category(), "cannot run bash");
  }
}

ThrowawayServer::~ThrowawayServer() {
  close(lifeline_);
  TEMP_FAILURE_RETRY(waitpid(watcher_, nullptr, 0));
}

std::expected<Address, std::string> ThrowawayServer::wait_until_ready() {
  std::string line;
  for (char each = 0; TEMP_FAILURE_RETRY(read(lifeline_, &each, 1)) == 1 && each != '\n';)
    line += each;
  const std::string detail = line.substr(line.find(' ') + 1);
  if (line.starts_with("ready ")) return parse_dsn(detail, dialect_, "a throwaway server's DSN");
  if (line.starts_with("absent ")) return std::unexpected(detail);
  throw std::runtime_error(fmt::format("cannot start {}: {}", name_of(dialect_), detail));
}

}  // namespace selfuzz::sql
