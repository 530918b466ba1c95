#include "corpus/paths.h"

#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <stdexcept>

namespace selfuzz::corpus {
namespace {

std::optional<std::filesystem::path> path_in_environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return std::filesystem::absolute(value);
}

std::filesystem::path data_root() {
  for (const char* candidate : {"share/selfuzz", "../share/selfuzz"}) {
    const auto root = program_folder() / candidate;
    if (std::filesystem::is_directory(root)) return std::filesystem::canonical(root);
  }
  throw std::runtime_error(
      fmt::format("no share/selfuzz folder in or beside {}", program_folder().string()));
}

}  // namespace

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path data_path(const std::filesystem::path& relative) {
  auto path = data_root() / relative;
  if (!std::filesystem::exists(path)) {
    throw std::runtime_error(fmt::format("the installation lacks {}", path.string()));
  }
  return path;
}

std::filesystem::path cache_folder() {
  if (auto chosen = path_in_environment("SELFUZZ_CACHE")) return *chosen;
  if (std::filesystem::exists(data_root() / "CMakeLists.txt")) return data_root() / ".cache";
  if (auto cache = path_in_environment("XDG_CACHE_HOME")) return *cache / "selfuzz";
  if (auto home = path_in_environment("HOME")) return *home / ".cache/selfuzz";
  throw std::runtime_error("no place for a cache: set XDG_CACHE_HOME or HOME");
}

}  // namespace selfuzz::corpus
