#include <gmock/gmock.h>

#include "cli/testing.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

harness::Completion batch_over(std::string_view contents, std::vector<std::string> flags = {}) {
  const corpus::TemporaryFolder folder;
  corpus::write_atomically(folder.path() / "some.selc", contents);
  flags.insert(flags.begin(), {"batch", "some.selc"});
  return run_selfuzz(std::move(flags), folder.path());
}

constexpr std::string_view kBatchCorpus =
    "### \n\"a\\nb\"\n### \nTO_UTF8('a')\n### \n#! setup A = 1\nA\n### \n(1, TRUE)\n";

TEST(Batch, PrintsALineForEachProgramAndTakesDirectivesForComments) {
  const auto run = batch_over(kBatchCorpus);
  EXPECT_EQ(run.exit.code, 0);
  EXPECT_EQ(run.output, "t\"a\\nb\"\nb61\n!E_UNDEF_VAR@2:1\n-{\"1\"=t\"1\", \"2\"=TRUE}\n");
}

TEST(Batch, ShowsValuesAsTheDocumentationDoes) {
  EXPECT_EQ(batch_over(kBatchCorpus, {"--show"}).output,
            "a\\nb\nbin:61\n!E_UNDEF_VAR\n-{\"1\"=t\"1\", \"2\"=TRUE}\n");
}

TEST(Batch, SaysWhereTheModelAbstainsAndGoesOn) {
  const auto run = batch_over("### \nREPEAT('a', 100000)\n### \n1\n", {"--budget", "100"});
  EXPECT_THAT(run.output, testing::MatchesRegex("!HOST Abstained[^\n]*\nt\"1\"\n"));
  EXPECT_THAT(run.errors, testing::HasSubstr("abstained on 1 of 2"));
}

TEST(Batch, RefusesAFileWithNoPrograms) {
  const auto run = batch_over("");
  EXPECT_EQ(run.exit.code, 2);
  EXPECT_THAT(run.errors, testing::HasSubstr("some.selc"));
}

}  // namespace
}  // namespace selfuzz::cli
