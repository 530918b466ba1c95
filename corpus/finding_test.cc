#include "corpus/finding.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "corpus/file.h"

namespace selfuzz::corpus {
namespace {

using testing::HasSubstr;

Finding finding_of(std::string program) {
  return {.id = "abc", .kind = "crash", .program = std::move(program), .selt = "case"};
}

TEST(Finding, SurvivesJsonWithAnyBytes) {
  Finding finding = finding_of(std::string("\"\xFF\0\n", 4));
  finding.history = {"1", "\xC0"};
  finding.answers = {{"rust", "0.1", "!CRASH SIGSEGV", "stack"}, {"python", "", "-", ""}};
  finding.expected = "-";
  finding.evidence = {{"rewritten", "2"}};
  finding.needs = {"CEIL|FLOOR"};
  finding.seed = UINT64_MAX;
  finding.standing = Standing::returned;
  EXPECT_EQ(parse_finding(format_finding(finding), "f"), finding);
}

TEST(Finding, RefusesALaterFormatAndDeepNesting) {
  EXPECT_THAT([] { parse_finding(R"({"format": 99})", "f"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("its format is 99")));
  EXPECT_THROW(parse_finding(std::string(1'000'000, '['), "f"), std::runtime_error);
  EXPECT_THAT([] { parse_finding(std::string(20, '['), "f"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("nested too deeply")));
}

TEST(Finding, RefusesANumberThatNoIntegerHolds) {
  EXPECT_THAT([] { parse_finding(R"({"format": 1e47})", "f"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("1e+47 is out of range")));
  EXPECT_THAT([] { parse_finding(R"({"format": 4294967297})", "f"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("its format is 4294967297")));
}

TEST(Finding, TheLeastProgramStaysWhoeverSavesFirst) {
  const TemporaryFolder folder;
  {
    std::vector<std::jthread> savers;
    for (const char* program : {"1 + 10", "B", "A", "22"}) {
      savers.emplace_back([&, program] { save_finding(folder.path(), finding_of(program)); });
    }
  }
  ASSERT_EQ(load_findings(folder.path()).size(), 1);
  EXPECT_EQ(load_findings(folder.path())[0].program, "A");
  EXPECT_EQ(read_file(folder.path() / "abc.sel"), "A");
}

TEST(Finding, AWriteThatFailsLeavesTheEarlierRecord) {
  const TemporaryFolder folder;
  save_finding(folder.path(), finding_of("1 + 1"));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full_disk{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full_disk);
  EXPECT_THROW(save_finding(folder.path(), finding_of("1")), std::runtime_error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(load_findings(folder.path()).at(0).program, "1 + 1");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

TEST(Finding, ADamagedRecordIsNamedThenRepaired) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "abc.json", "{\"form");
  std::vector<std::string> damaged;
  EXPECT_TRUE(load_findings(folder.path(), &damaged).empty());
  EXPECT_THAT(damaged, testing::ElementsAre(HasSubstr("abc.json")));
  save_finding(folder.path(), finding_of("1"));
  EXPECT_EQ(load_findings(folder.path()).size(), 1);
}

}  // namespace
}  // namespace selfuzz::corpus
