#include "triage/junit.h"

#include <fmt/core.h>

#include "triage/markup.h"

namespace selfuzz::triage {
namespace {

std::string junit_totals(std::span<const JunitSuite> suites) {
  size_t tests = 0, failures = 0, skipped = 0;
  double seconds = 0;
  for (const JunitSuite& suite : suites) {
    for (const JunitCase& test : suite.cases) {
      ++tests;
      failures += test.outcome == JunitCase::Outcome::failure;
      skipped += test.outcome == JunitCase::Outcome::skipped;
      seconds += test.seconds;
    }
  }
  return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}")", tests,
                     failures, skipped, seconds);
}

std::string junit_element(const JunitCase& test, std::string_view suite) {
  const auto start = fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")",
                                 escaped(suite), escaped(test.name), test.seconds);
  if (test.outcome == JunitCase::Outcome::passed) return start + "/>\n";
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", start,
                     test.outcome == JunitCase::Outcome::failure ? "failure" : "skipped",
                     escaped(test.message), escaped(test.detail));
}

}  // namespace

std::string format_junit(std::span<const JunitSuite> suites) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  xml += fmt::format("<testsuites name=\"selfuzz\" {}>\n", junit_totals(suites));
  for (const JunitSuite& suite : suites) {
    xml += fmt::format("  <testsuite name=\"{}\" {}>\n", escaped(suite.name),
                       junit_totals({&suite, 1}));
    for (const JunitCase& test : suite.cases) xml += junit_element(test, suite.name);
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace selfuzz::triage
