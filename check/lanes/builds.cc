// A registry drops a host that is not built or is older than its sources. This says which it is.
#include <fmt/core.h>

#include <algorithm>

#include "check/lane.h"
#include "corpus/text.h"
#include "harness/process.h"

namespace selfuzz::check {
namespace {

// What building each host leaves in the checkout.
constexpr std::pair<std::string_view, std::string_view> kBuildProducts[] = {
    {"js-bundle", "dist/sel.mjs"},          {"js-bundle-min", "dist/sel.min.mjs"},
    {"python-wheel", "python/.venv-wheel"}, {"cpp", "cpp/build/conformance"},
    {"go", "go/build/conformance"},         {"rust", "rust/build/conformance"}};

Result missing_host(const harness::Checkout& checkout, const std::string& name) {
  for (const auto& [host, product] : kBuildProducts) {
    if (host != name || !exists(checkout.root() / product)) continue;
    return {"checkout", name, Outcome::failed,
            fmt::format("stale: the registry refuses {}, so no lane ran on it; build it again",
                        product)};
  }
  return {"checkout", name, Outcome::left_out,
          corpus::printable(name) + ", which is not built or has no runtime"};
}

void check_builds(Lane& lane, const harness::Checkout& checkout) {
  std::vector<std::string> listed = checkout.missing_hosts();
  for (const std::string& name : listed) lane.record(missing_host(checkout, name));
  for (const size_t host : lane.hosts().of(checkout)) {
    lane.record({lane.hosts().name(host), "up to date"});
    listed.push_back(*lane.hosts().registry_name(host));
  }
  harness::Command usual = checkout.command("eval", {"echo $SEL_IMPLS"});
  usual.environment.emplace_back("SEL_IMPLS=");
  const std::string names = output_of(usual);
  for (const std::string_view name : corpus::split(corpus::trim(names), ' ')) {
    if (!name.empty() && std::ranges::count(listed, name) == 0)
      lane.record({"checkout", std::string(name), Outcome::left_out,
                   corpus::printable(name) + ", because of SEL_IMPLS"});
  }
}

}  // namespace

void plan_builds(Lane& lane) {
  for (const auto& root : lane.options().roster.checkouts)
    lane.add_task({}, 1000, [&lane, root] { check_builds(lane, harness::Checkout(root)); });
}

}  // namespace selfuzz::check
