// Failures of a real host, through both transports.
#include "harness/planted_host.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

// A program that starts with "#" is run as Python.
HostEdit trapdoor() {
  return {"__init__.py", "def compile(source: str) -> Program:",
          "import os, time\n"
          "def compile(source):\n"
          "    if source.startswith('#'): exec(source[1:]); source = '0'\n"
          "    return original(source)\n"
          "def original(source):"};
}

enum class Route : uint8_t { adapter, fork, stock };
constexpr const char* kRouteNames[] = {"adapter", "fork", "stock"};

class Failures : public testing::TestWithParam<Route> {
 protected:
  static RosterOptions options_for(const PlantedHost& host) {
    if (GetParam() == Route::stock) return {.batches = {"stock=" + stock_python(host.folder())}};
    return {.hosts = {host.host_option()}};
  }

  std::vector<Answers> run(const std::vector<Request>& requests, double patience = 1) {
    return roster_.run(requests, {.alone = GetParam() == Route::fork, .patience = patience});
  }

  // Runs the program among innocent ones, which must keep their answers.
  Answer answer_to(const std::string& program, double patience = 1) {
    const auto answers = run(requests_of({"1", "2", program, "4"}), patience);
    EXPECT_THAT(lines_of(answers), testing::ElementsAre("t\"1\"", "t\"2\"", testing::_, "t\"4\""));
    return answers[2][0];
  }

  PlantedHost host_{{trapdoor()}};
  Roster roster_{options_for(host_)};
};

TEST_P(Failures, Crash) {
  const Answer crash = answer_to("#os.write(2, b'last words'); os.abort()");
  EXPECT_EQ(crash.status, Status::crashed);
  EXPECT_EQ(crash.line, "!CRASH SIGABRT");
  EXPECT_THAT(crash.diagnostics, testing::HasSubstr("last words"));
}

TEST_P(Failures, SeveralInOneBatch) {
  const std::string exits = "#os._exit(3)", crash = "!CRASH exit 3";
  EXPECT_THAT(lines_of(run(requests_of({exits, "TRUE", exits, exits}))),
              testing::ElementsAre(crash, "TRUE", crash, crash));
}

TEST_P(Failures, Hang) {
  EXPECT_EQ(answer_to("#while True: pass", 0.2).line, "!HANG");
  EXPECT_EQ(answer_to("#time.sleep(100)", 0.2).status, Status::hung);
}

TEST_P(Failures, CostBuysTime) {
  EXPECT_EQ(run({{.source = "#time.sleep(0.6)", .cost = 5'000'000}}, 0.1)[0][0].line, "t\"0\"");
}

TEST_P(Failures, Flood) {
  const auto answers = run(requests_of({"#while True: os.write(1, b'x' * 999_999)", "TRUE"}), 20);
  EXPECT_THAT(lines_of(answers), testing::ElementsAre("!FLOOD", "TRUE"));
}

TEST_P(Failures, StrayLine) {
  EXPECT_EQ(answer_to("#print('debug', flush=True)").status, Status::garbled);
}

TEST_P(Failures, NoiseOnStandardErrorIsNone) {
  EXPECT_EQ(answer_to("#os.write(2, b'x' * 400_000)").line, "t\"0\"");
}

INSTANTIATE_TEST_SUITE_P(Transport, Failures,
                         testing::Values(Route::adapter, Route::fork, Route::stock),
                         [](const auto& test) { return kRouteNames[test.index]; });

TEST(Adapter, LimitsMemoryAndCarriesOn) {
  const PlantedHost host({trapdoor()});
  Roster roster({.hosts = {host.host_option()}});
  EXPECT_THAT(lines_of(roster.run(requests_of({"#bytearray(3 << 30)", "#1 / 0", "TRUE"}))),
              testing::ElementsAre("!MEMORY", "!HOST ZeroDivisionError: division by zero", "TRUE"));
}

TEST(Adapter, CarriesTheLongestLegalText) {
  Roster roster({});
  const auto answers = roster.run({{{.source = "REPEAT(\"😀\", 16000000)", .cost = 16'000'000}}});
  for (const Answer& answer : answers[0]) EXPECT_EQ(answer.line.size(), 64'000'003);
}

}  // namespace
}  // namespace selfuzz::harness
