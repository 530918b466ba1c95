#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/testing.h"
#include "triage/testing.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

class ReplayCommand : public testing::Test {
 protected:
  harness::Completion run(std::vector<std::string> arguments, const harness::PlantedHost& host) {
    arguments.insert(arguments.end(), {"--host", host.host_option()});
    return run_selfuzz(std::move(arguments), folder_.path());
  }
  void write(const char* file, std::string_view text) {
    corpus::write_atomically(folder_.path() / file, text);
  }

  const harness::PlantedHost& faulty() { return faulty_; }

 private:
  corpus::TemporaryFolder folder_;
  harness::PlantedHost faulty_{triage::five_faults()};
};

TEST_F(ReplayCommand, GroupsByCauseAndFollowsAFindingUntilItIsFixed) {
  write("all.selc", "### 1\nSIGN(0) + 10\n### 2\n1 + 1\n### 3\nSIGN(0) + 1\n");
  const auto first = run({"replay", "--json", "--out", "out", "all.selc"}, faulty());
  EXPECT_EQ(first.exit.code, 1) << first.errors;
  const auto json = nlohmann::json::parse(first.output);
  EXPECT_EQ(json["programs"], 3);
  ASSERT_EQ(json["findings"].size(), 1);
  EXPECT_EQ(json["findings"][0]["program"], "SIGN(0) + 1");
  EXPECT_EQ(json["findings"][0]["answers"]["planted"], "t\"2\"");

  const auto again =
      run({"replay", "--remember", "selfuzz-known.toml", "--note", "told them", "out/findings"},
          faulty());
  EXPECT_EQ(again.exit.code, 1);
  EXPECT_THAT(again.output, HasSubstr("still there against-model " +
                                      json["findings"][0]["id"].get<std::string>()));
  const auto known = run({"replay", "all.selc"}, faulty());
  EXPECT_EQ(known.exit.code, 0);
  EXPECT_THAT(known.output, HasSubstr("told them"));
  EXPECT_EQ(run({"replay", "--no-known", "all.selc"}, faulty()).exit.code, 1);

  const auto fixed = run({"replay", "out/findings"}, harness::PlantedHost({}));
  EXPECT_EQ(fixed.exit.code, 0);
  EXPECT_THAT(fixed.output, HasSubstr("1 fixed"));
}

TEST_F(ReplayCommand, SaysWhyItCannotRun) {
  write("empty.selc", "");
  write("bytes.sel", "\"\xFF\"");
  write("law.sel", "#! rewrite nothing\n1");
  const std::pair<const char*, const char*> refusals[] = {{"missing.sel", "No such file"},
                                                          {"empty.selc", "holds no program"},
                                                          {"bytes.sel", "UTF-8"},
                                                          {"law.sel", "no rewrite"}};
  for (const auto& [file, cause] : refusals) {
    const auto done = run({"replay", file}, faulty());
    EXPECT_EQ(done.exit.code, 2) << file;
    EXPECT_THAT(done.errors, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace selfuzz::cli
