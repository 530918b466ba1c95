// For the end-to-end tests of selfuzz check.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/testing.h"
#include "harness/packages.h"

namespace selfuzz::cli {

struct CheckRun {
  int status = 0;
  // Its standard error, which has all that is meant for people.
  std::string printed;
  nlohmann::json json;

  // Cases of a lane, on one host, that are "passed", "failed", "known" or "left_out".
  int count(const std::string& lane, const std::string& host, const std::string& outcome) const {
    return json.at("lanes").at(lane).at("hosts").at(host).at(outcome);
  }
};

inline CheckRun check_with(std::vector<std::string> arguments,
                           std::vector<std::string> environment = {}) {
  arguments.insert(arguments.begin(), {"check", "--json"});
  harness::Command command = selfuzz_command(std::move(arguments));
  command.environment = std::move(environment);
  const harness::Completion done = run_to_completion(command);
  return {done.exit.code, done.errors, nlohmann::json::parse(done.output, nullptr, false)};
}

// A shell command for upstream's own batch or conformance runner, on the sel/ in that folder.
inline std::string upstream_runner(
    const std::string& name, const std::filesystem::path& sources = harness::python_package()) {
  return harness::Command{.arguments = {harness::python_interpreter(), "-B",
                                        harness::source_archive() / "python/bin" / (name + ".py")},
                          .environment = {"PYTHONPATH=" + sources.string()}}
      .text();
}

}  // namespace selfuzz::cli
