#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "harness/host.h"
#include "model/language.h"

namespace selfuzz::harness {

// What the flags, or selfuzz.toml, ask for. With no host named, the pinned published ones.
struct RosterOptions {
  std::vector<std::string> hosts;
  std::vector<std::string> batches;
  std::vector<std::filesystem::path> checkouts;
  bool use_model = true;
  // Whether fewer than two opinions, the model's included, is an error.
  bool needs_two_opinions = true;
  // Whether our adapters may answer for a checkout's stock runners; see harness/stand_in.h.
  bool stand_ins = false;
  // Whether hosts that pay for reporting coverage should do so.
  bool wants_coverage = false;

  // The flags that ask for the same roster, quoted for a shell. Empty for the default.
  std::string flags() const;
};

struct RunOptions {
  // Indexes of the hosts to ask; empty for all. The others answer not_asked.
  std::vector<size_t> only;
  // For whoever judges the answers: hosts that are taken to answer as the one in `only` does.
  std::vector<size_t> alike;
  // Give each request a process that has run nothing else.
  bool alone = false;
  // The part of a deadline that any program gets; its modelled cost earns it more.
  double least_seconds = 1;
  // For whoever judges the answers: a quicker one is never slow.
  double slow_seconds = 0.5;
  // Multiplies each deadline, and the time that counts as slow.
  double patience = 1;
  // Report every coverage feature of each request, and count none as seen. They depend on the
  // request alone if `alone` is set too; otherwise also on the host's caches.
  bool all_coverage = false;
  // The caller confirms alone what matters to it, so a runner need not check its stand-in; and
  // alone, only where no other host gives the stand-in's answer.
  bool provisional = false;

  auto operator<=>(const RunOptions&) const = default;
};

// One answer for each host, in roster order.
using Answers = std::vector<Answer>;

class StandIn;
class Transport;

// Running hosts. Not for use by two threads at once; make one for each.
class Roster {
 public:
  // Installs what is missing, starts each host and shakes hands. Throws std::runtime_error with the
  // command and standard error of a host that cannot run.
  explicit Roster(const RosterOptions& options);
  ~Roster();

  const RosterOptions& options() const;
  const std::vector<HostInfo>& hosts() const;
  // `modelled` is false too when the model is switched off.
  const model::Language& language() const;
  // The hosts that are several times quicker than the slowest, by their language.
  const std::vector<size_t>& quick_hosts() const { return quick_hosts_; }
  bool is_of_other_version() const { return is_of_other_version_; }

  // Hosts work side by side, each on the requests in order. One that fails is restarted, and the
  // failure is its answer to the request at fault.
  std::vector<Answers> run(std::span<const Request> requests, const RunOptions& options = {});
  // Ends the hosts' processes; the next request starts new ones.
  void restart();

 private:
  RosterOptions options_;
  std::vector<std::unique_ptr<Transport>> transports_;
  // One for each host; mostly null.
  std::vector<std::unique_ptr<StandIn>> stand_ins_;
  std::vector<HostInfo> hosts_;
  std::vector<size_t> quick_hosts_;
  model::Language language_;
  bool is_of_other_version_ = false;
};

}  // namespace selfuzz::harness
