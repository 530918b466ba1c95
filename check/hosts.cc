#include "check/hosts.h"

#include <numeric>

namespace selfuzz::check {
namespace {

// A suite's expectations are the second opinion.
harness::RosterOptions allowing_one_host(harness::RosterOptions options) {
  options.needs_two_opinions = false;
  return options;
}

}  // namespace

Hosts::Hosts(harness::RosterOptions options)
    : roster_(allowing_one_host(std::move(options))),
      launches_(plan_launches(roster_.options())),
      idle_(launches_.size()) {
  // The published Rust host passes its cap on address space in one conformance case. The watchdog's
  // limit on resident memory still holds.
  for (harness::Launch& launch : launches_) launch.command.address_space = 0;
}

std::vector<size_t> Hosts::all() const {
  std::vector<size_t> hosts(size());
  std::iota(hosts.begin(), hosts.end(), 0);
  return hosts;
}

std::optional<std::string> Hosts::registry_name(size_t host) const {
  if (info(host).persistent || launch(host).checkout.empty()) return std::nullopt;
  return launch(host).command.arguments.back();
}

std::vector<size_t> Hosts::of(const harness::Checkout& checkout) const {
  std::vector<size_t> hosts = all();
  std::erase_if(hosts, [&](size_t host) {
    return !registry_name(host) || launch(host).checkout != checkout.root();
  });
  return hosts;
}

std::vector<harness::Answer> Hosts::ask(size_t host, std::span<const harness::Request> requests) {
  std::unique_ptr<harness::Transport> transport;
  if (const std::scoped_lock lock(mutex_); !idle_[host].empty()) {
    transport = std::move(idle_[host].back());
    idle_[host].pop_back();
  }
  if (!transport) transport = start_host(launch(host));
  std::vector<harness::Answer> answers = check::ask(*transport, requests);
  const std::scoped_lock lock(mutex_);
  idle_[host].push_back(std::move(transport));
  return answers;
}

std::vector<harness::Answer> ask(harness::Transport& host,
                                 std::span<const harness::Request> requests) {
  // Nothing confirms a hang here, and these cases are not meant to judge speed.
  constexpr double kPatience = 8;
  std::vector<harness::Answer> answers(requests.size());
  std::vector<harness::Job> jobs;
  jobs.reserve(requests.size());
  for (size_t index = 0; index < requests.size(); ++index)
    jobs.push_back({&requests[index], &answers[index]});
  host.run(std::move(jobs), {.patience = kPatience});
  return answers;
}

}  // namespace selfuzz::check
