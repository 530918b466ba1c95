#include <gmock/gmock.h>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/finding.h"

namespace selfuzz::cli {
namespace {

class UserInputs : public testing::Test {
 protected:
  harness::Completion run(std::vector<std::string> arguments) {
    harness::Command command = selfuzz_command(std::move(arguments), folder());
    command.environment.push_back("HOME=" + folder().string());
    return run_to_completion(command);
  }
  void expect_refusal(std::vector<std::string> arguments, const char* cause) {
    const harness::Completion done = run(std::move(arguments));
    EXPECT_EQ(done.exit.code, 2) << cause;
    EXPECT_THAT(done.errors, testing::HasSubstr(cause));
  }
  void write(const char* name, std::string_view text) {
    corpus::write_atomically(folder() / name, text);
  }
  const std::filesystem::path& folder() const { return folder_.path(); }

  // The model as a stock runner, which needs nothing installed.
  const std::string host_ = "--batch=twin=" + selfuzz_command({"batch"}).text();

 private:
  corpus::TemporaryFolder folder_;
};

TEST_F(UserInputs, AFileWithNoProgramIsRefusedByEveryCommand) {
  write("none.md", "# Title\n");
  expect_refusal({"corpus", "export", "none.md"}, "none.md holds no program");
  expect_refusal({"reduce", host_, "none.md"}, "none.md holds no program");
}

TEST_F(UserInputs, ReduceSaysWhyASavedFileShowsNothing) {
  write("latin.sel", "\"\xE9\"");
  expect_refusal({"reduce", host_, "latin.sel"}, "must be UTF-8");
  write("marked.sel", "\uFEFFTRUE");
  expect_refusal({"reduce", host_, "marked.sel"}, "byte-order mark");
}

TEST_F(UserInputs, AMisspeltDirectiveGetsAWarning) {
  write("typo.sel", "#! observe\n#!setup A = 1\nA");
  EXPECT_THAT(run({"corpus", "export", "typo.sel"}).errors,
              testing::HasSubstr("typo.sel: '#!setup A = 1' is only a comment"));
  write("script.sel", "#!/usr/bin/env sel\n1");
  EXPECT_EQ(run({"corpus", "export", "script.sel"}).errors, "");
}

TEST_F(UserInputs, TheModelAsAStockRunnerPlacesErrorsAtTheEndOfInput) {
  write("ends.selc", "### \n1 +\n\n### \n1 +\n\n\n");
  EXPECT_EQ(run({"batch", "ends.selc"}).output, "!E_SYNTAX@1:4\n!E_SYNTAX@2:1\n");
  EXPECT_EQ(run({"replay", host_, "ends.selc"}).output, "2 programs: no findings\n");
}

TEST_F(UserInputs, ACampaignsFolderStandsForItsFindingsOrItsCorpus) {
  write("out/run.json", "{}");
  write("out/corpus/a.sel", "1");
  corpus::save_finding(folder() / "out/findings", {.id = "x", .program = "2"});
  const harness::Completion replayed = run({"replay", host_, "out"});
  EXPECT_THAT(replayed.output, testing::EndsWith("1 program: 1 fixed\n"));
  EXPECT_EQ(replayed.errors, "");
  EXPECT_EQ(run({"corpus", "export", "out"}).output, "### 1\n1\n");
}

TEST_F(UserInputs, ATildeIsTheHomeFolder) {
  const std::string expanded = "'" + (folder() / "sel").string() + "'";
  expect_refusal({"hosts", "--host", "mine=js:~/sel"}, expanded.c_str());
  write("selfuzz.toml", "checkout = '~/sel'");
  expect_refusal({"hosts"}, expanded.c_str());
}

TEST_F(UserInputs, ABrokenLinkToTheRosterIsAnError) {
  std::filesystem::create_symlink("gone", folder() / "selfuzz.toml");
  expect_refusal({"hosts"}, "cannot read selfuzz.toml");
}

TEST_F(UserInputs, AMessageKeepsAFilesEscapeCodesAsText) {
  write("selfuzz.toml", R"("\u001b[2J" = 1)");
  expect_refusal({"hosts"}, R"(unknown key '\u{1B}[2J')");
}

TEST_F(UserInputs, AMistypedCommandOrNumberIsNamed) {
  expect_refusal({"fuz"}, "no command 'fuz'; there are batch, ");
  expect_refusal({"corpus", "imprt", "a"}, "no command 'imprt'; there are import, ");
  expect_refusal({"decimal", "--emit", "--seed=-1"}, "'-1' is not a whole number");
  EXPECT_EQ(std::ranges::count(run({"decimal", "--emit", "--count", "010"}).output, '\n'), 10);
}

}  // namespace
}  // namespace selfuzz::cli
