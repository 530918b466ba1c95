#include "harness/launch.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <stdexcept>

#include "corpus/paths.h"
#include "harness/checkout.h"
#include "harness/runtimes.h"

namespace selfuzz::harness {
namespace {

// A host whose name is still open, unless the user chose it.
struct Candidate {
  Launch launch;
  bool named_by_user = false;
};

bool is_host_name(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+.@").contains(c);
  });
}

// Removes a leading "NAME=" and returns the name, which is empty if there is none.
std::string take_name(std::string_view& text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos || !is_host_name(text.substr(0, equals))) return {};
  const std::string name(text.substr(0, equals));
  text.remove_prefix(equals + 1);
  return name;
}

Candidate from_host_option(std::string_view text) {
  const std::string name = take_name(text);
  Launch launch = launch_adapter(text);
  if (!name.empty()) launch.info.name = name;
  return {std::move(launch), !name.empty()};
}

Candidate from_batch_option(std::string_view text) {
  std::string_view command = text;
  const std::string name = take_name(command);
  if (name.empty() || command.empty())
    throw std::runtime_error(fmt::format("--batch takes NAME=COMMAND, not '{}'", text));
  return {
      {.info = {.name = name, .origin = std::string(command)}, .command = shell_command(command)},
      true};
}

void add_checkout(const std::filesystem::path& folder, std::vector<Candidate>& candidates) {
  const Checkout checkout(folder);
  for (const auto& name : checkout.hosts()) {
    candidates.push_back({{.info = {.name = name,
                                    .version = declared_version(checkout.root()),
                                    .origin = checkout.root().string()},
                           .command = checkout.command("impl_batch", {name}),
                           .seconds_per_unit = seconds_per_unit(name),
                           .checkout = checkout.root()}});
  }
}

// Hosts of one language are told apart by version, or failing that by number.
std::vector<Launch> with_distinct_names(const std::vector<Candidate>& candidates) {
  std::set<std::string> taken = {"model"};
  for (const auto& [launch, named_by_user] : candidates) {
    if (named_by_user && !taken.insert(launch.info.name).second)
      throw std::runtime_error(fmt::format("the host name '{}' is taken", launch.info.name));
  }
  std::vector<Launch> launches;
  for (const auto& [launch, named_by_user] : candidates) {
    HostInfo& info = launches.emplace_back(launch).info;
    if (named_by_user) continue;
    const auto has_other_version = [&](const Candidate& other) {
      return other.launch.info.name == info.name && !other.launch.info.version.empty() &&
             other.launch.info.version != info.version;
    };
    if (!info.version.empty() && std::ranges::any_of(candidates, has_other_version))
      info.name += "@" + info.version;
    const std::string stem = info.name;
    for (int number = 2; !taken.insert(info.name).second; ++number)
      info.name = fmt::format("{}-{}", stem, number);
  }
  return launches;
}

}  // namespace

std::vector<Launch> plan_launches(const RosterOptions& options) {
  std::vector<Candidate> candidates;
  candidates.reserve(options.hosts.size() + options.batches.size());
  for (const auto& text : options.hosts) candidates.push_back(from_host_option(text));
  for (const auto& text : options.batches) candidates.push_back(from_batch_option(text));
  for (const auto& folder : options.checkouts) add_checkout(folder, candidates);
  if (candidates.empty()) candidates = {from_host_option("python"), from_host_option("rust")};
  if (options.wants_coverage) {
    const auto folder = corpus::cache_folder() / "probed";
    for (Candidate& candidate : candidates)
      candidate.launch.command.environment.push_back("SELFUZZ_PROBED=" + folder.string());
  }
  return with_distinct_names(candidates);
}

}  // namespace selfuzz::harness
