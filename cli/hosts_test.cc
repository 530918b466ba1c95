#include <gmock/gmock.h>

#include "cli/testing.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

TEST(HostsCommand, ListsTheDefaultRoster) {
  const corpus::TemporaryFolder folder;
  const auto done = run_selfuzz({"hosts"}, folder.path());
  EXPECT_TRUE(done.ok()) << done.errors;
  EXPECT_THAT(done.output, testing::ContainsRegex("python +0.10.4 +ready.*\nrust +0.10.4 +ready.*\n"
                                                  "model +0.10 +ready"));
}

TEST(HostsCommand, FlagsWinOverTheFile) {
  const corpus::TemporaryFolder folder;
  corpus::write_atomically(folder.path() / "selfuzz.toml", "host = 'filed=rust'");
  EXPECT_THAT(run_selfuzz({"hosts", "--json", "--no-model"}, folder.path()).output,
              testing::ContainsRegex(R"("name": "filed".*"model": "off")"));
  EXPECT_THAT(run_selfuzz({"hosts", "--host", "rust"}, folder.path()).output,
              testing::ContainsRegex("FROM\nrust [^\n]*\nmodel"));
}

TEST(HostsCommand, AHostThatCannotRunIsStatusTwo) {
  const auto done = run_selfuzz({"hosts", "--batch", "go=/no/such/runner"});
  EXPECT_EQ(done.exit.code, 2);
  EXPECT_THAT(done.errors, testing::ContainsRegex("host go cannot run.*not found"));
}

TEST(CflagsCommand, CanLeaveTheSanitizersOut) {
  EXPECT_THAT(run_selfuzz({"cflags"}).output, testing::HasSubstr("counters -fsanitize=address"));
  EXPECT_EQ(run_selfuzz({"cflags", "--no-sanitizers"}).output,
            "-fsanitize-coverage=inline-8bit-counters\n");
}

}  // namespace
}  // namespace selfuzz::cli
