#include "cli/check_testing.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

class CheckCommand : public testing::Test {
 protected:
  CheckCommand() { write("README.md", "```sel\n1 + 1  => 2\n```\n"); }

  std::string write(const std::string& name, std::string_view text) const {
    corpus::write_atomically(path(name), text);
    return path(name);
  }
  void write_case(std::string_view sections) const {
    write("conformance/own.selt", "### name: own.case\n" + std::string(sections) + "\n===\n");
  }
  std::string path(const std::string& name = {}) const { return folder_.path() / name; }

 private:
  corpus::TemporaryFolder folder_;
};

TEST_F(CheckCommand, ThePublishedHostsAndTheModelPassTheCheapCases) {
  const CheckRun run =
      check_with({"conformance", "docs", "properties", "api", "e2e", "version", "--quick"});
  ASSERT_EQ(run.status, 0) << run.printed;
  for (const char* host : {"python", "rust", "model"}) {
    EXPECT_GT(run.count("conformance", host, "passed"), 2100);
    EXPECT_EQ(run.count("conformance", host, "passed") + run.count("conformance", host, "left_out"),
              2317);
    EXPECT_GE(run.count("docs", host, "passed"), 253);
    EXPECT_GE(run.count("properties", host, "passed"), 35 * 24);
  }
  EXPECT_EQ(run.json.at("verdict"), "partial");
  EXPECT_THAT(run.printed, HasSubstr("Left out: the lanes decimal, fuzz, sql, replay, scale"));
  EXPECT_THAT(run.printed, HasSubstr("because of --quick"));
}

TEST_F(CheckCommand, AStockRunnerGetsSetupsWithPositionsIntact) {
  const std::vector<std::string> arguments = {"conformance", "--suite", path(), "--batch",
                                              "stock=" + upstream_runner("batch")};
  write_case(
      "--- setup\nA = 1;\nB = TRUE # two lines\n--- source\nA;\n A + B\n--- expect\nerror "
      "E_NOT_NUM at 2:6");
  EXPECT_EQ(check_with(arguments).count("conformance", "stock", "passed"), 1);
  write_case("--- setup\nB = TRUE\n--- source\n1 + B\n--- expect\nerror E_NOT_NUM at 3:5");
  EXPECT_EQ(check_with(arguments).count("conformance", "stock", "failed"), 1);
  // With a setup in front, this would be no syntax error.
  write_case("--- setup\nB = 1\n--- source\n# nothing\n--- expect\nerror E_SYNTAX");
  EXPECT_EQ(check_with(arguments).count("conformance", "stock", "left_out"), 1);
}

TEST_F(CheckCommand, ALaneThatFindsNoCasesFails) {
  const CheckRun run = check_with({"conformance", "--suite", path(), "--host", "python"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.printed, HasSubstr("found nothing to check"));
}

TEST_F(CheckCommand, RefusesBadUsageByName) {
  write_case("--- source\n1\n--- expect\nnumber 1");
  const std::pair<std::vector<std::string>, std::string> mistakes[] = {
      {{"conformanse"}, "no lane 'conformanse'"},
      {{"version", "--host-jobs", "php=1"}, "no host 'php'"},
      {{"version", "--host-jobs", "python=0"}, "--host-jobs"},
      {{"--offline", "--live"}, "--offline"},
      {{"docs", "--docs", path("absent.md")}, "absent.md"},
      {{"conformance", "--suite", path()}, "own.selt:1: malformed expectation"}};
  for (auto [arguments, cause] : mistakes) {
    arguments.insert(arguments.end(), {"--host", "python"});
    const CheckRun run = check_with(arguments);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_THAT(run.printed, HasSubstr(cause));
  }
  EXPECT_THAT(check_with({"version", "--host", "python"}, {"SEL_PYTHON_JOBS=two"}).printed,
              HasSubstr("SEL_PYTHON_JOBS"));
}

TEST_F(CheckCommand, NoticesAnIncompleteCacheAndDoesNotDownloadIfTold) {
  const std::string copy = path(harness::source_archive().filename());
  std::filesystem::copy(harness::source_archive(), copy, std::filesystem::copy_options::recursive);
  const auto check_cache = [&](const char* flag) {
    return check_with({"conformance", "--only", "text.left.", flag, "--host",
                       "python:" + harness::python_package().string()},
                      {"SELFUZZ_CACHE=" + path()});
  };
  EXPECT_EQ(check_cache("--cached").status, 0);
  std::filesystem::remove(copy + "/conformance/13-null.selt");
  const CheckRun damaged = check_cache("--cached"), offline = check_cache("--offline");
  EXPECT_EQ(damaged.status, 2);
  EXPECT_THAT(damaged.printed, HasSubstr("missing from the cache, or damaged"));
  EXPECT_EQ(offline.status, 0);
  EXPECT_THAT(offline.printed,
              HasSubstr("Left out: conformance: upstream's suite, because of --offline"));
}

TEST_F(CheckCommand, WritesWarnsAboutAndVerifiesTheReport) {
  const auto check_report = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"--suite", path(), "--report", path("suites.md"), "--host", "python"});
    return check_with(arguments);
  };
  write_case("--- source\n1\n--- expect\nnum 1");
  EXPECT_EQ(check_report({"--verify-report"}).status, 1);
  EXPECT_EQ(check_report({"--update-report"}).status, 0);
  EXPECT_THAT(corpus::read_file(path("suites.md")),
              HasSubstr("| `conformance/own.selt` | 1 / 1 | 1 / 1 |"));
  EXPECT_EQ(check_report({"--verify-report"}).status, 0);

  write("docs/more.md", "```sel\n2  => 2\n```\n");
  const CheckRun normal = check_report({"conformance", "docs"});
  EXPECT_EQ(normal.status, 0);
  EXPECT_THAT(normal.printed, HasSubstr("suites.md is out of date"));
  EXPECT_EQ(check_report({"--verify-report"}).status, 1);
  EXPECT_EQ(check_report({"--update-report", "--quick"}).status, 1);
}

TEST_F(CheckCommand, WritesJunitAndKeepsControlCharactersOffTheTerminal) {
  write_case("--- source\n\"<\x1b[2J\"\n--- expect\nnum 1");
  const CheckRun run = check_with(
      {"conformance", "docs", "--suite", path(), "--host", "python", "--junit", path("out.xml")});
  EXPECT_FALSE(run.printed.contains('\x1b'));
  const std::string xml = corpus::read_file(path("out.xml"));
  EXPECT_THAT(xml, HasSubstr(R"(<testsuite name="conformance.python" tests="1" failures="1")"));
  EXPECT_THAT(
      xml,
      HasSubstr(R"(<testsuites name="selfuzz" tests="5" failures="2" errors="0" skipped="1")"));
  EXPECT_THAT(xml, HasSubstr(R"(&lt;\u{1B}[2J)"));
}

}  // namespace
}  // namespace selfuzz::cli
