#include "check/manifests.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "corpus/file.h"

namespace selfuzz::check {
namespace {

struct ManifestRow {
  std::string_view file;
  // A key for JSON, a dotted path for TOML, and otherwise a pattern with one group.
  const char* place;
  // Whether it may leave the version to the release's tag.
  bool optional = false;
};

constexpr ManifestRow kManifestRows[] = {
    {"package.json", "version"},
    {"composer.json", "version", true},
    {"pyproject.toml", "project.version"},
    {"python/sel/__init__.py", R"(\n__version__\s*=\s*['"]([^'"]+))"},
    {"cpp/CMakeLists.txt", R"(project\(sel-lang\s+VERSION\s+([0-9.]+))"},
    {"cpp/conanfile.py", R"(\sversion\s*=\s*['"]([^'"]+))"},
    {"cpp/vcpkg.json", "version-semver"},
    {"lisp/sel-lang.asd", R"(:version\s+"([^"]+))"},
    {"rust/Cargo.toml", "package.version"},
};

std::string version_in(const std::filesystem::path& path, const char* place) try {
  const std::string text = corpus::read_file(path);
  if (path.extension() == ".json") return nlohmann::json::parse(text).value(place, "");
  if (path.extension() == ".toml") return toml::parse(text).at_path(place).value_or("");
  std::smatch match;
  return std::regex_search(text, match, std::regex(place)) ? match.str(1) : "";
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("cannot read {}: {}", path.string(), error.what()));
}

}  // namespace

std::vector<Manifest> read_manifests(const std::filesystem::path& root) {
  std::vector<Manifest> manifests;
  for (const auto& [file, place, optional] : kManifestRows) {
    if (!exists(root / file)) continue;
    std::string version = version_in(root / file, place);
    if (!optional || !version.empty()) manifests.push_back({std::string(file), std::move(version)});
  }
  return manifests;
}

}  // namespace selfuzz::check
