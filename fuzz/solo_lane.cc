#include "fuzz/solo_lane.h"

#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>

#include "harness/roster_file.h"
#include "triage/known.h"

namespace selfuzz::fuzz {
namespace {

// ClusterFuzz allows an input 25 s, and the host call in hand must still end.
constexpr auto kTriageTime = std::chrono::seconds(10);

harness::RosterOptions roster_in(const std::filesystem::path& home) {
  if (const auto cache = home / "selfuzz-cache"; std::filesystem::exists(cache))
    ::setenv("SELFUZZ_CACHE", cache.c_str(), 1);
  const auto file = home / harness::kRosterFileName;
  if (!std::filesystem::exists(file)) return {.wants_coverage = true};
  harness::RosterOptions options = harness::read_roster_file(file);
  options.wants_coverage = true;
  const auto expanded = [&](const std::string& text) {
    return boost::replace_all_copy(text, "$OUT", home.string());
  };
  for (std::string& host : options.hosts) host = expanded(host);
  for (std::string& batch : options.batches) batch = expanded(batch);
  for (std::filesystem::path& checkout : options.checkouts) checkout = expanded(checkout);
  return options;
}

std::vector<std::filesystem::path> known_files_in(const std::filesystem::path& home) {
  const auto own = home / "selfuzz-known.toml";
  if (!std::filesystem::exists(own)) return {triage::shipped_known_file()};
  return {own, triage::shipped_known_file()};
}

}  // namespace

SoloLane::SoloLane(const std::filesystem::path& home)
    : roster_(roster_in(home)),
      examiner_(roster_),
      triage_(examiner_, {.known = known_files_in(home), .stopping = [this] {
                            return std::chrono::steady_clock::now() > deadline_;
                          }}) {}

const corpus::Finding* SoloLane::run(triage::Trial& trial) {
  deadline_ = std::chrono::steady_clock::now() + kTriageTime;
  examiner_.examine({&trial, 1}, {.all_coverage = true});
  return triage_.explain({&trial, 1}).front();
}

}  // namespace selfuzz::fuzz
