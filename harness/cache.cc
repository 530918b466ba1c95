#include "harness/cache.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "corpus/paths.h"

namespace selfuzz::harness {

Descriptor lock_cache(std::string_view name) {
  const auto path = corpus::cache_folder() / "locks" / name;
  std::filesystem::create_directories(path.parent_path());
  Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock.is_open() || TEMP_FAILURE_RETRY(flock(lock.number(), LOCK_EX)) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot lock " + path.string());
  return lock;
}

std::filesystem::path cached_folder(std::string_view name,
                                    const std::function<void(const std::filesystem::path&)>& fill,
                                    bool refresh) {
  const auto folder = corpus::cache_folder() / name;
  const auto is_ready = [&] { return !refresh && std::filesystem::exists(folder); };
  if (is_ready()) return std::filesystem::canonical(folder);
  const Descriptor lock = lock_cache(name);
  if (is_ready()) return std::filesystem::canonical(folder);

  const auto staging = std::filesystem::path(folder) += ".part";
  std::filesystem::remove_all(staging);
  std::filesystem::create_directories(staging);
  try {
    fill(staging);
  } catch (...) {
    std::filesystem::remove_all(staging);
    throw;
  }
  const unsigned mode = std::filesystem::exists(folder) ? RENAME_EXCHANGE : 0;
  if (renameat2(AT_FDCWD, staging.c_str(), AT_FDCWD, folder.c_str(), mode) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot create " + folder.string());
  std::filesystem::remove_all(staging);
  return std::filesystem::canonical(folder);
}

}  // namespace selfuzz::harness
