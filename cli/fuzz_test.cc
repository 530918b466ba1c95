#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/finding.h"
#include "corpus/store.h"
#include "harness/planted_host.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

class FuzzCommand : public testing::Test {
 protected:
  // The JSON object of a campaign in the test's folder.
  nlohmann::json campaign(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"fuzz", "--json"});
    last_ = run_selfuzz(arguments, folder_.path());
    EXPECT_NE(last_.exit.code, 2) << last_.errors;
    return nlohmann::json::parse(last_.output);
  }

  static std::vector<std::string> programs_of(const nlohmann::json& result) {
    std::vector<std::string> programs;
    for (const auto& finding : result["findings"])
      programs.push_back(finding["id"].dump() + finding["program"].dump());
    return programs;
  }

  corpus::TemporaryFolder folder_;
  harness::Completion last_;
};

TEST_F(FuzzCommand, ASeedRepeatsEvenZero) {
  const std::vector<std::string> arguments = {"--seed", "0", "--runs", "2001", "--jobs", "2"};
  const auto first = campaign(arguments);
  const auto second = campaign(arguments);
  EXPECT_EQ(first["programs"], 2001);
  EXPECT_NE(first["out"], second["out"]);
  EXPECT_EQ(first["digest"], second["digest"]);
  EXPECT_EQ(programs_of(first), programs_of(second));
  EXPECT_NE(first["digest"], campaign({"--seed", "1", "--runs", "2001", "--jobs", "2"})["digest"]);
}

TEST_F(FuzzCommand, FindsAPlantedFaultAndNamesItsHost) {
  const harness::PlantedHost planted(
      {{"builtins/text.py", "a.text(0)[::-1]", "a.text(0)[::-1].ljust(4)"}});
  const auto result = campaign({"--seed", "1", "--runs", "4000", "--jobs", "1", "--host",
                                planted.host_option(), "--host", "rust", "--out", "out"});
  EXPECT_EQ(last_.exit.code, 1);
  const auto found = std::ranges::find_if(result["findings"], [](const nlohmann::json& finding) {
    return finding["program"].get<std::string>().contains("BACKWARDS");
  });
  ASSERT_NE(found, result["findings"].end()) << last_.errors;
  EXPECT_EQ((*found)["suspects"], nlohmann::json({"planted"}));
  EXPECT_NE((*found)["answers"]["planted"], (*found)["answers"]["rust"]);
  EXPECT_THAT(last_.errors, HasSubstr("selfuzz replay"));

  const std::string record = "out/findings/" + (*found)["id"].get<std::string>() + ".json";
  EXPECT_EQ(
      run_selfuzz({"replay", record, "--host", planted.host_option()}, folder_.path()).exit.code,
      1);
  EXPECT_EQ(run_selfuzz({"replay", record, "--host", "python"}, folder_.path()).exit.code, 0);

  const auto resumed = campaign({"--runs", "100", "--jobs", "1", "--host", "planted=python",
                                 "--host", "rust", "--out", "out"});
  EXPECT_THAT(resumed["fixed"], testing::Contains((*found)["id"]));
  EXPECT_GE(resumed["corpus"], result["corpus"]);
}

TEST_F(FuzzCommand, FindsARealFaultInAnEarlierRelease) {
  const auto result =
      campaign({"--seed", "1", "--runs", "20000", "--jobs", "1", "--stop-on-finding", "--host",
                "python@0.10.0", "--host", "rust@0.10.0"});
  EXPECT_EQ(last_.exit.code, 1);
  EXPECT_LT(result["programs"], 20000);
  EXPECT_FALSE(result["findings"].empty());
}

TEST_F(FuzzCommand, AnInterruptEndsWithTheSummary) {
  harness::Process process(
      selfuzz_command({"fuzz", "--time", "0", "--jobs", "1", "--out", "out"}, folder_.path()));
  const corpus::Store store(folder_.path() / "out/corpus");
  while (process.pump() &&
         (!std::filesystem::exists(store.folder()) || store.load().size() < 300)) {
  }
  ::kill(-process.pid(), SIGINT);
  while (process.pump()) {
  }
  EXPECT_THAT(process.output(), HasSubstr("Interrupted after"));
  EXPECT_THAT(process.output(), HasSubstr("Findings:"));
  EXPECT_LE(process.stop().code, 1);
  EXPECT_TRUE(std::filesystem::exists(folder_.path() / "out/run.json"));
}

TEST_F(FuzzCommand, RefusesBadNumbersByName) {
  for (const auto& [flag, value] :
       std::vector<std::pair<std::string, std::string>>{{"--seed", "-1"},
                                                        {"--seed", "x"},
                                                        {"--runs", "1e3"},
                                                        {"--time", "5 weeks"},
                                                        {"--time", "-1"},
                                                        {"--jobs", "0"}}) {
    const auto result = run_selfuzz({"fuzz", flag + "=" + value}, folder_.path());
    EXPECT_EQ(result.exit.code, 2) << flag << value;
    EXPECT_THAT(result.errors, HasSubstr(flag));
  }
}

TEST_F(FuzzCommand, LeavesNoFolderWhenAHostCannotRun) {
  const auto result =
      run_selfuzz({"fuzz", "--batch", "broken=false", "--host", "python"}, folder_.path());
  EXPECT_EQ(result.exit.code, 2);
  EXPECT_THAT(result.errors, HasSubstr("broken"));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
}

}  // namespace
}  // namespace selfuzz::cli
