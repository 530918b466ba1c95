#include "harness/roster_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "corpus/file.h"
#include "corpus/text.h"

namespace selfuzz::harness {
namespace {

[[noreturn]] void reject(const toml::source_region& where, std::string_view why) {
  corpus::fail_at(*where.path, where.begin.line, why);
}

std::vector<std::string> strings_of(std::string_view key, const toml::node& node) {
  if (const auto* one = node.as_string()) return {one->get()};
  const auto* list = node.as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
    reject(node.source(), fmt::format("'{}' must be a string or a list of strings", key));
  std::vector<std::string> strings;
  for (const toml::node& item : *list) strings.push_back(item.as_string()->get());
  return strings;
}

}  // namespace

RosterOptions read_roster_file(const std::filesystem::path& path) try {
  RosterOptions options;
  for (const auto& [key, node] : toml::parse(corpus::read_file(path), path.string())) {
    if (key == "host") {
      options.hosts = strings_of(key, node);
    } else if (key == "batch") {
      options.batches = strings_of(key, node);
    } else if (key == "checkout") {
      for (const auto& folder : strings_of(key, node)) options.checkouts.emplace_back(folder);
    } else if (key == "no-model") {
      if (!node.is_boolean()) reject(node.source(), "'no-model' must be true or false");
      options.use_model = !node.as_boolean()->get();
    } else {
      reject(key.source(),
             fmt::format("unknown key '{}': the keys are host, batch, checkout and no-model",
                         key.str()));
    }
  }
  return options;
} catch (const toml::parse_error& error) {
  reject(error.source(), error.description());
}

}  // namespace selfuzz::harness
