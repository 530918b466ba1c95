// From what the user asked for to the commands that start the hosts.
#pragma once

#include <vector>

#include "harness/command.h"
#include "harness/roster.h"

namespace selfuzz::harness {

// What one host may hold in memory. The largest legal values need a few hundred megabytes.
inline constexpr uint64_t kHostMemory = uint64_t{2} << 30;

struct Launch {
  // `persistent` chooses the transport. An adapter's handshake may replace the version and origin.
  HostInfo info;
  Command command;
  // The time allowed for each unit of modelled cost. The default suits the slowest known host.
  double seconds_per_unit = 30e-6;
  // The checkout that it belongs to, if any.
  std::filesystem::path checkout;
};

// One for each host, with distinct names. Installs and builds what is missing. Throws
// std::runtime_error for a malformed option or a host that is not there.
std::vector<Launch> plan_launches(const RosterOptions& options);

}  // namespace selfuzz::harness
