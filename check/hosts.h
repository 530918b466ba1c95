#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "harness/checkout.h"
#include "harness/transport.h"

namespace selfuzz::check {

// A roster for many threads: each host has as many processes as there are threads asking it.
// Whatever starts a host throws std::runtime_error if it cannot run.
class Hosts {
 public:
  explicit Hosts(harness::RosterOptions options);

  size_t size() const { return launches_.size(); }
  std::vector<size_t> all() const;
  const harness::HostInfo& info(size_t host) const { return roster_.hosts()[host]; }
  const std::string& name(size_t host) const { return info(host).name; }
  const harness::Launch& launch(size_t host) const { return launches_[host]; }
  const model::Language& language() const { return roster_.language(); }

  // What its checkout's registry calls it, if it came from --checkout.
  std::optional<std::string> registry_name(size_t host) const;
  // Those that came from this checkout.
  std::vector<size_t> of(const harness::Checkout& checkout) const;

  // One host's answers, from a process that no other thread is using.
  std::vector<harness::Answer> ask(size_t host, std::span<const harness::Request> requests);
  // For one thread only.
  harness::Roster& roster() { return roster_; }

 private:
  harness::Roster roster_;
  std::vector<harness::Launch> launches_;
  std::mutex mutex_;
  std::vector<std::vector<std::unique_ptr<harness::Transport>>> idle_;
};

std::vector<harness::Answer> ask(harness::Transport& host,
                                 std::span<const harness::Request> requests);

}  // namespace selfuzz::check
