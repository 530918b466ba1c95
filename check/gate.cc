#include "check/gate.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <deque>

#include "harness/process.h"
#include "harness/stopwatch.h"

namespace selfuzz::check {
namespace {

// SEL_PHP_JOBS for php, SEL_JS_BUNDLE_JOBS for js-bundle.
std::optional<size_t> cap_from_environment(std::string host) {
  std::ranges::replace(host, '-', '_');
  const std::string variable = fmt::format("SEL_{}_JOBS", boost::to_upper_copy(host));
  const char* value = std::getenv(variable.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  const std::string_view text = value;
  size_t cap = 0;
  if (std::from_chars(text.begin(), text.end(), cap).ptr != text.end() || cap == 0)
    throw std::runtime_error(fmt::format("{} must be a number above 0, not '{}'", variable, text));
  return cap;
}

std::vector<size_t> host_caps(const Options& options, const Hosts& hosts) {
  auto asked = options.host_jobs;
  std::vector<size_t> caps;
  for (const size_t host : hosts.all()) {
    const auto given = asked.extract(hosts.name(host));
    caps.push_back(given ? given.mapped()
                         : cap_from_environment(hosts.name(host)).value_or(options.jobs));
  }
  if (!asked.empty())
    throw std::runtime_error(
        fmt::format("--host-jobs: the roster has no host '{}'", asked.begin()->first));
  return caps;
}

void require_lane_names(const Options& options) {
  std::vector<std::string_view> names;
  for (const LaneEntry& entry : all_lanes()) names.push_back(entry.name);
  for (const std::string& name : options.lanes) {
    if (std::ranges::count(names, name) == 0)
      throw std::runtime_error(
          fmt::format("there is no lane '{}'; there are {}", name, fmt::join(names, ", ")));
  }
}

// Plans the lanes that were asked for, and notes what was not.
std::deque<Lane> plan_lanes(Gate& gate, std::vector<std::string>& narrowed) {
  const Options& options = gate.options;
  std::deque<Lane> lanes;
  std::vector<std::string_view> not_asked;
  for (const LaneEntry& entry : all_lanes()) {
    const bool named = std::ranges::count(options.lanes, entry.name) > 0;
    if (named || options.lanes.empty()) {
      entry.plan(lanes.emplace_back(entry.name, gate));
      if (!named && entry.is_checkouts_own && lanes.back().is_empty()) lanes.pop_back();
    } else if (!entry.is_checkouts_own || !options.roster.checkouts.empty()) {
      not_asked.push_back(entry.name);
    }
  }
  if (!not_asked.empty())
    narrowed.push_back(fmt::format("the lanes {}", fmt::join(not_asked, ", ")));
  if (!options.only.empty()) narrowed.emplace_back("the cases that --only does not name");
  return lanes;
}

void run_lanes(const Options& options, Listener& listener, Results& results) {
  Hosts hosts(options.roster);
  Gate gate{options, listener, hosts, SuiteFinder(options, hosts),
            Scheduler(host_caps(options, hosts))};
  for (const size_t host : hosts.all()) {
    results.hosts.push_back(hosts.name(host));
    results.versions.push_back(hosts.info(host).version);
  }
  std::deque<Lane> lanes = plan_lanes(gate, results.narrowed);
  for (Lane& lane : lanes) lane.start();
  gate.scheduler.run(options.jobs);
  for (Lane& lane : lanes) results.lanes.push_back(lane.take_results());
  results.broke_off = gate.broke_off;
}

}  // namespace

Results run_gate(const Options& options, Listener& listener) {
  require_lane_names(options);
  const harness::Stopwatch stopwatch;
  const double cpu_before = harness::cpu_seconds_so_far();
  Results results;
  run_lanes(options, listener, results);
  results.seconds = stopwatch.seconds();
  results.cpu_seconds = harness::cpu_seconds_so_far() - cpu_before;
  return results;
}

}  // namespace selfuzz::check
