#include "check/probes.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cstring>

#include "check/examples.h"
#include "harness/packages.h"
#include "harness/runtimes.h"

namespace selfuzz::check {
namespace {

bool is_older_language(const std::string& version) {
  const std::string current(harness::kPinnedVersion.substr(0, harness::kPinnedVersion.rfind('.')));
  return !version.empty() && strverscmp(version.c_str(), current.c_str()) < 0;
}

std::vector<harness::Answer> probe_answers(Hosts& hosts, size_t host,
                                           const std::vector<Probe>& probes) {
  std::vector<harness::Request> requests;
  requests.reserve(probes.size());
  for (const Probe& probe : probes)
    requests.push_back({.kind = harness::RequestKind::probe, .source = probe.script});
  const auto name = hosts.registry_name(host);
  if (!name) return hosts.ask(host, requests);
  return ask(
      *start_host(harness::launch_adapter(*name + ':' + hosts.launch(host).checkout.string())),
      requests);
}

void probe_host(Lane& lane, size_t host, std::vector<Probe> probes) {
  Hosts& hosts = lane.hosts();
  if (is_older_language(hosts.info(host).version))
    std::erase_if(probes, std::mem_fn(&Probe::recent));
  const std::vector<harness::Answer> answers = probe_answers(hosts, host, probes);
  for (size_t index = 0; index < probes.size(); ++index) {
    const Probe& probe = probes[index];
    const harness::Answer& answer = answers[index];
    if (probe.optional && answer.line.starts_with("!UNSUPPORTED ")) continue;
    Result result{hosts.name(host), probe.name};
    if (answer.line != probe.expected && !answer.line.starts_with(probe.expected + '@')) {
      result.outcome = Outcome::failed;
      result.detail = describe_mismatch(boost::replace_all_copy(probe.script, "\t", " | "), answer,
                                        probe.expected);
    }
    lane.record(std::move(result));
  }
}

}  // namespace

void run_probes(Lane& lane, std::vector<Probe> probes) {
  std::erase_if(probes, [&](const Probe& probe) { return !lane.selects(probe.name); });
  if (probes.empty()) return;
  std::vector<size_t> able = lane.hosts().all();
  std::erase_if(able, [&](size_t host) {
    return !lane.hosts().info(host).serves(harness::RequestKind::probe) &&
           !harness::has_adapter(lane.hosts().registry_name(host).value_or(""));
  });
  lane.leave_out_all_but(able, "probes, which need an adapter that serves them");
  for (const size_t host : able)
    lane.add_task({host}, 1, [&lane, host, probes] { probe_host(lane, host, probes); });
}

}  // namespace selfuzz::check
