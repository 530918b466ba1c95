// Each lane passes on the real Python host, and fails on a fault planted in a copy of it.
#include "cli/check_testing.h"
#include "corpus/file.h"
#include "harness/planted_host.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

const harness::HostEdit kLengthInBytes{"builtins/text.py", "Value.int(len(a.text(0)))",
                                       "Value.int(len(a.text(0).encode()))"};
const harness::HostEdit kCeilRoundsAway{"decimal.py", "q + 1 if not d.neg and r != 0 else q",
                                        "q + 1 if r != 0 else q"};

// Returns what the run printed.
std::string expect_caught(const harness::HostEdit& fault, std::vector<std::string> arguments) {
  const harness::PlantedHost planted({fault});
  const std::string lane = arguments.front();
  arguments.insert(arguments.end(), {"--host", "python", "--host", planted.host_option()});
  const CheckRun run = check_with(arguments);
  EXPECT_EQ(run.status, 1) << run.printed;
  EXPECT_EQ(run.json.at("verdict"), "failed");
  EXPECT_GT(run.count(lane, "planted", "failed"), 0) << run.printed;
  EXPECT_GT(run.count(lane, "python", "passed"), 0) << run.printed;
  EXPECT_EQ(run.count(lane, "python", "failed"), 0) << run.printed;
  return run.printed;
}

// For the lanes that also meet the real host's own faults, which are known under its name.
void expect_suspected(const std::vector<harness::HostEdit>& faults,
                      std::vector<std::string> arguments, const std::string& mentioning) {
  const harness::PlantedHost planted(faults);
  const std::string lane = arguments.front();
  arguments.insert(arguments.end(), {"--host", planted.host_option("python")});
  const CheckRun run = check_with(arguments);
  ASSERT_EQ(run.status, 1) << run.printed;
  EXPECT_GT(run.count(lane, "python", "failed"), 0);
  EXPECT_THAT(run.printed, HasSubstr(mentioning));
}

TEST(CheckLane, ConformanceNamesTheCase) {
  EXPECT_THAT(expect_caught(kLengthInBytes, {"conformance", "--only", "07-text"}),
              testing::ContainsRegex(
                  R"(FAIL conformance on planted: txt.len .*conformance/07-text.selt:[0-9]+)"));
}

TEST(CheckLane, DocsNameTheFileAndLine) {
  EXPECT_THAT(expect_caught(kLengthInBytes, {"docs", "--only", "functions.md"}),
              testing::ContainsRegex(R"(LEN\(.*docs/functions.md:[0-9]+)"));
}

TEST(CheckLane, Decimal) {
  EXPECT_THAT(expect_caught(kCeilRoundsAway, {"decimal", "--quick", "--size", "300"}),
              HasSubstr("ceil: wrong value"));
}

TEST(CheckLane, Fuzz) {
  expect_suspected(
      {{"builtins/text.py", "Value.int(len(a.text(0)))", "Value.int(len(a.text(0)) + 1)"}},
      {"fuzz", "--size", "200"}, "LEN(");
}

TEST(CheckLane, Sql) {
  // Several, so that a short run meets one whatever the generator's weights are.
  std::vector<harness::HostEdit> faults;
  for (const std::string spelling : {"abs({0})", "floor({0})", "length({0})", "instr({1}, {0})"})
    faults.push_back({"sql/_map.py", '"' + spelling + '"', "\"no_such_" + spelling + '"'});
  expect_suspected(faults, {"sql", "--size", "300"}, "no_such_");
}

TEST(CheckLane, Replay) {
  const corpus::TemporaryFolder folder;
  corpus::write_atomically(folder.path() / "known.toml", R"(format = 1
[[finding]]
id = "0123456789ab"
kind = "against-model"
symptom = "a wrong number"
hosts = { other = "" }
program = 'LEN("é")'
)");
  expect_suspected({kLengthInBytes}, {"replay", "--quick", "--known", folder.path() / "known.toml"},
                   "LEN(");
}

TEST(CheckLane, AQuickReplayLeavesOutCostlyFindings) {
  const corpus::TemporaryFolder folder;
  corpus::write_atomically(folder.path() / "known.toml", R"toml([[finding]]
id = "costly-one"
hosts = { rust = "" }
symptom = "wrong value"
program = 'LEN(REPEAT("a", 10000000))'
)toml");
  const CheckRun run =
      check_with({"replay", "--quick", "--host", "rust", "--known", folder.path() / "known.toml"});
  std::string detail;
  for (const auto& result : run.json.at("lanes").at("replay").at("results"))
    if (result.at("name") == "costly-one") detail = result.at("detail");
  EXPECT_EQ(detail, "costly findings, because of --quick");
}

TEST(CheckLane, PropertiesRepeatOneTrialAlone) {
  const std::string printed =
      expect_caught(kCeilRoundsAway, {"properties", "--seed", "5", "--only", "ceil-"});
  const size_t failure = printed.find("ceil-mirrors-floor/");
  const std::string trial = printed.substr(failure, printed.find('\n', failure) - failure);
  const std::string alone =
      expect_caught(kCeilRoundsAway, {"properties", "--seed", "5", "--only", trial});
  EXPECT_THAT(alone,
              HasSubstr(printed.substr(failure, printed.find("repeat:", failure) - failure)));
  EXPECT_THAT(alone, HasSubstr("1 FAILED, 2 ok"));
}

TEST(CheckLane, Api) {
  EXPECT_THAT(expect_caught({"value.py", "if isinstance(x, bool):  ", "if False:  "}, {"api"}),
              HasSubstr("native.list-counts-from-1"));
}

TEST(CheckLane, EndToEndBuildsItsContextsThroughTheBinding) {
  // The rules never call this constructor, so a setup would hide the fault.
  EXPECT_THAT(
      expect_caught(
          {"value.py", "def list(values: list[Value], keys: list[str] | None = None) -> Value:",
           "def list(values, keys=None):\n        values = values[:2]"},
          {"e2e"}),
      HasSubstr("insured-with-discount"));
}

TEST(CheckLane, Version) {
  EXPECT_THAT(expect_caught({"__init__.py", "__version__ = '0.10.4'", "__version__ = '0.10.5'"},
                            {"version"}),
              HasSubstr("planted declares 0.10.5, but python declares 0.10.4"));
}

TEST(CheckLane, ScaleSeesTimeGrowTooFast) {
  EXPECT_THAT(expect_caught({"builtins/binary.py", "decs = _BYTE_DECS",
                             "decs = _BYTE_DECS; sum(range(len(b) ** 4))"},
                            {"scale", "--only", "ingest", "--size", "20"}),
              HasSubstr("time grows too fast"));
}

TEST(CheckLane, ScaleSeesMemoryGrowTooFast) {
  EXPECT_THAT(expect_caught({"builtins/binary.py", "decs = _BYTE_DECS",
                             "decs = _BYTE_DECS; b'x' * (4500 * len(b) ** 2)"},
                            {"scale", "--only", "ingest", "--size", "20"}),
              HasSubstr("memory grows too fast"));
}

}  // namespace
}  // namespace selfuzz::cli
