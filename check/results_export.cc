// The results for other programs.
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "check/results.h"
#include "triage/junit.h"

namespace selfuzz::check {
namespace {

// In the order of Outcome.
constexpr std::string_view kOutcomeNames[] = {"passed", "failed", "known", "left_out"};

nlohmann::ordered_json tally_object(const Tally& tally) {
  return {{"passed", tally.passed},
          {"failed", tally.failed},
          {"known", tally.known},
          {"left_out", tally.left_out}};
}

nlohmann::ordered_json lane_object(const LaneResults& lane,
                                   const std::vector<std::string>& columns) {
  auto object = tally_object(lane.tally());
  for (const std::string& host : columns) object["hosts"][host] = tally_object(lane.tally(host));
  object["results"] = nlohmann::ordered_json::array();
  for (const Result& result : lane.results) {
    if (result.outcome == Outcome::passed && result.detail.empty()) continue;
    object["results"].push_back({{"host", result.host},
                                 {"name", result.name},
                                 {"file", result.file},
                                 {"line", result.line},
                                 {"outcome", kOutcomeNames[static_cast<size_t>(result.outcome)]},
                                 {"detail", result.detail}});
  }
  return object;
}

triage::JunitCase junit_case(const Result& result) {
  using enum triage::JunitCase::Outcome;
  const bool fails = result.outcome == Outcome::failed;
  return {.name = result.name,
          .outcome = result.outcome == Outcome::passed ? passed : (fails ? failure : skipped),
          .message = fmt::format("{}: {}", kOutcomeNames[static_cast<size_t>(result.outcome)],
                                 result.title()),
          .detail = result.detail,
          .seconds = result.seconds};
}

}  // namespace

std::string format_json(const Results& results) {
  nlohmann::ordered_json object = {{"verdict", results.verdict()},
                                   {"left_out", results.left_out()},
                                   {"seconds", results.seconds},
                                   {"cpu_seconds", results.cpu_seconds}};
  for (size_t host = 0; host < results.hosts.size(); ++host)
    object["hosts"][results.hosts[host]] = results.versions[host];
  const std::vector<std::string> columns = results.columns();
  for (const LaneResults& lane : results.lanes)
    object["lanes"][lane.lane] = lane_object(lane, columns);
  return object.dump(2, ' ', true, nlohmann::json::error_handler_t::replace) + '\n';
}

std::string format_junit(const Results& results) {
  std::vector<triage::JunitSuite> suites;
  for (const LaneResults& lane : results.lanes) {
    std::map<std::string, std::vector<triage::JunitCase>> by_host;
    for (const Result& result : lane.results) by_host[result.host].push_back(junit_case(result));
    for (auto& [host, cases] : by_host)
      suites.push_back({lane.lane + (host.empty() ? "" : "." + host), std::move(cases)});
  }
  if (!results.narrowed.empty()) suites.push_back({"left-out"});
  for (const std::string& line : results.narrowed)
    suites.back().cases.push_back({line, triage::JunitCase::Outcome::skipped, line});
  return triage::format_junit(suites);
}

}  // namespace selfuzz::check
