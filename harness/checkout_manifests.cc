// The parts of checkout.h that read JSON and TOML.
#include <fmt/core.h>
#include <toml++/toml.h>

#include <stdexcept>

#include "corpus/file.h"
#include "corpus/json.h"
#include "harness/checkout.h"

namespace selfuzz::harness {
namespace {

// Gives `read` the text of a file that exists, and names the file in whatever goes wrong.
template <typename Read>
auto read_manifest(const std::filesystem::path& path, Read read) try {
  return read(corpus::read_file(path));
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("cannot read {}: {}", path.string(), error.what()));
}

}  // namespace

std::string declared_version(const std::filesystem::path& folder) {
  if (folder.empty()) return {};
  if (const auto path = folder / "package.json"; std::filesystem::exists(path)) {
    return read_manifest(path, [](const std::string& text) {
      return nlohmann::json::parse(text).value("version", std::string());
    });
  }
  if (const auto path = folder / "Cargo.toml"; std::filesystem::exists(path)) {
    return read_manifest(path, [](const std::string& text) {
      return toml::parse(text)["package"]["version"].value_or(std::string());
    });
  }
  return {};
}

std::vector<model::Language::ForeignBuiltin> listed_builtins(const std::filesystem::path& root) {
  const auto path = root / "spec/builtins.json";
  if (root.empty() || !std::filesystem::exists(path)) return {};
  return read_manifest(path, [](const std::string& text) {
    // How far past its minimum a builtin with no maximum is called.
    constexpr size_t kExtraArguments = 4;
    const auto manifest = corpus::parse_json<size_t>(text);
    std::vector<model::Language::ForeignBuiltin> builtins;
    for (const auto& [name, entry] : manifest.at("builtins").items()) {
      const auto& arity = entry.at("arity");
      const auto least = arity.at("min").get<size_t>();
      const auto most = arity.value("max", nlohmann::json());
      builtins.push_back(
          {name, least, most.is_number() ? most.get<size_t>() : least + kExtraArguments});
    }
    return builtins;
  });
}

}  // namespace selfuzz::harness
