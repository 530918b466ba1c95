// JUnit XML, as CI services read it.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace selfuzz::triage {

// Its texts may be any bytes.
struct JunitCase {
  enum class Outcome : uint8_t { passed, failure, skipped };

  std::string name;
  Outcome outcome = Outcome::passed;
  // One line on why it failed or was skipped, and the rest of the story.
  std::string message;
  std::string detail;
  double seconds = 0;
};

struct JunitSuite {
  std::string name;
  std::vector<JunitCase> cases;
};

std::string format_junit(std::span<const JunitSuite> suites);

}  // namespace selfuzz::triage
