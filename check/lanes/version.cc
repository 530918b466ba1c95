#include <fmt/core.h>

#include <set>

#include "check/lane.h"
#include "check/manifests.h"

namespace selfuzz::check {
namespace {

void compare_versions(Lane& lane) {
  // The first to declare a version sets it.
  std::string first, wanted;
  const auto hold = [&](Result result, const std::string& who, const std::string& version) {
    if (wanted.empty()) std::tie(first, wanted) = std::tie(who, version);
    if (version.empty()) {
      result.outcome = result.file.empty() ? Outcome::left_out : Outcome::failed;
      result.detail = "it declares no version";
    } else if (version != wanted) {
      result.outcome = Outcome::failed;
      result.detail = corpus::printable(
          fmt::format("{} declares {}, but {} declares {}", who, version, first, wanted));
    }
    lane.record(std::move(result));
  };
  const Hosts& hosts = lane.hosts();
  std::set<std::filesystem::path> read = {""};
  for (const size_t host : hosts.all()) {
    const std::filesystem::path& root = hosts.launch(host).checkout;
    if (!read.insert(root).second) continue;
    for (const auto& [file, version] : read_manifests(root))
      hold({.host = "checkout", .name = file, .file = root / file}, file, version);
  }
  for (const size_t host : hosts.all())
    hold({hosts.name(host), "version"}, hosts.name(host), hosts.info(host).version);
}

}  // namespace

void plan_version(Lane& lane) {
  lane.add_task({}, 1, [&lane] { compare_versions(lane); });
}

}  // namespace selfuzz::check
