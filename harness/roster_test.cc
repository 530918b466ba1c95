#include "harness/roster.h"

#include "harness/planted_host.h"
#include "harness/request.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// What every adapter must do, in SEL that every release has.
void expect_adapters_conform(Roster& roster) {
  const std::string wide(100'000, 'x');
  const std::vector<Request> requests = {
      {.source = "\"é\\n😀\"\r\n"},
      {.source = "1 +\n"},
      {.source = ""},
      {.source = "\"" + wide + "\""},
      {.kind = RequestKind::show, .source = R"("a\nb")"},
      {.kind = RequestKind::show, .source = R"(TO_UTF8("hi"))"},
      {.kind = RequestKind::show, .source = "1 / 0"},
      request_for("#! setup A = 20\nA + 1"),
      request_for("#! setup A = B\n1"),
      request_for("#! setup A = 2\n#! observe\nB = A + 1"),
      request_for("#! observe\n)"),
  };
  for (const bool alone : {false, true}) {
    const auto answers = roster.run(requests, {.alone = alone});
    for (size_t host = 0; host < roster.hosts().size(); ++host) {
      EXPECT_THAT(lines_of(answers, host),
                  ElementsAre("t\"é\\n😀\"", "!E_SYNTAX@2:1", "!E_SYNTAX@1:1", "t\"" + wide + "\"",
                              "a\\nb", "bin:6869", "!E_DIV_ZERO", "t\"21\"", "!E_UNDEF_VAR@1:5",
                              "t\"3\"\tnulls=\tvariables=-{\"A\"=t\"2\", \"B\"=t\"3\"}"
                              "\tdependencies=A\tagain=t\"3\"",
                              "!E_SYNTAX@1:1"))
          << roster.hosts()[host].name;
    }
  }
}

TEST(Roster, RunsThePublishedHostsByDefault) {
  Roster roster({});
  ASSERT_EQ(roster.hosts().size(), 2);
  EXPECT_EQ(roster.hosts()[0].name, "python");
  EXPECT_EQ(roster.hosts()[1].name, "rust");
  EXPECT_EQ(roster.hosts()[1].version, kPinnedVersion);
  EXPECT_TRUE(roster.language().modelled);
  expect_adapters_conform(roster);
  for (const auto answers = roster.run({{request_for("#! observe\nLIST(NULL, 1, LIST(LIST()))")}});
       const Answer& answer : answers[0]) {
    EXPECT_THAT(answer.line, testing::HasSubstr("\tnulls=NE\t"));
  }
}

TEST(Roster, RunsAnOlderRelease) {
  Roster roster({.hosts = {"python@0.8.1", "python"}});
  EXPECT_EQ(roster.hosts()[0].name, "python@0.8.1");
  EXPECT_FALSE(roster.language().modelled);
  expect_adapters_conform(roster);
}

TEST(Roster, RunsTheSourcesOfACheckout) {
  const char* checkout = std::getenv("SELFUZZ_CHECKOUT");
  if (checkout == nullptr || *checkout == '\0')
    GTEST_SKIP() << "the JS, PHP and Lisp hosts come from a checkout: make test SEL=DIR";
  const std::string folder = checkout;
  Roster roster({.hosts = {"js:" + folder, "php:" + folder, "lisp:" + folder}});
  expect_adapters_conform(roster);
}

TEST(Roster, AsksOnlyThoseThatCanAndShouldAnswer) {
  Roster roster({.hosts = {"python", "rust"}, .batches = {"stock=" + stock_python()}});
  const auto answers = roster.run({{{.source = "1"},
                                    {.source = "\"\xff\""},
                                    {.source = "1\n### 2"},
                                    {.source = "A", .setup = "A = 1"},
                                    {.kind = RequestKind::observe, .source = ")"}}},
                                  {.only = {1, 2}});
  EXPECT_THAT(lines_of(answers, 0), testing::Each(""));
  EXPECT_THAT(lines_of(answers, 1), ElementsAre("t\"1\"", "", "t\"1\"", "t\"1\"", "!E_SYNTAX@1:1"));
  EXPECT_THAT(lines_of(answers, 2), ElementsAre("t\"1\"", "", "", "", ""));
  EXPECT_EQ(answers[1][1].status, Status::not_asked);
}

TEST(Roster, GivesAloneAProcessWithNoPast) {
  const PlantedHost forgetful({{"__init__.py", "def compile(source: str) -> Program:",
                                "seen = set()\n"
                                "def compile(source):\n"
                                "    if source in seen: source = 'FALSE'\n"
                                "    seen.add(source)\n"
                                "    return original(source)\n"
                                "def original(source):"}});
  Roster roster({.hosts = {forgetful.host_option()}});
  const auto twice = requests_of({"TRUE", "TRUE"});
  EXPECT_THAT(lines_of(roster.run(twice)), ElementsAre("TRUE", "FALSE"));
  EXPECT_THAT(lines_of(roster.run(twice, {.alone = true})), ElementsAre("TRUE", "TRUE"));
  roster.restart();
  EXPECT_THAT(lines_of(roster.run(twice)), ElementsAre("TRUE", "FALSE"));
}

TEST(Roster, ReportsEachFeatureOfRustOnce) {
  Roster roster({.hosts = {"rust"}});
  const auto coverage = [&](const std::string& source, const RunOptions& options = {}) {
    return roster.run(requests_of({source}), options)[0][0].new_coverage;
  };
  const std::string program = R"(SORT(RECORD("b", 2, "a", 1)))";
  const RunOptions solo{.alone = true, .all_coverage = true};
  const auto all = coverage(program, solo);
  EXPECT_GT(all.size(), 100);
  EXPECT_EQ(coverage(program), all);
  EXPECT_EQ(coverage(program, solo), all);
  roster.restart();
  EXPECT_THAT(coverage(program), IsEmpty());
  EXPECT_THAT(coverage("POWER(2, 70)"), testing::Not(IsEmpty()));
}

TEST(Roster, ReportsEachBranchOfPythonOnceEvenAfterItsCommonProbesAreRetired) {
  Roster roster({.hosts = {"python"}, .wants_coverage = true});
  const auto coverage = [&](const std::string& source) {
    return roster.run(requests_of({source}))[0][0].new_coverage;
  };
  EXPECT_THAT(coverage("1 + 2"), testing::Not(IsEmpty()));
  EXPECT_THAT(coverage("1 + 2"), IsEmpty());
  EXPECT_THAT(lines_of(roster.run(requests_of(std::vector<std::string>(500, "1 + 2")))),
              testing::Each("t\"3\""));
  EXPECT_THAT(coverage("1.5 + -2"), testing::Not(IsEmpty()));
  EXPECT_FALSE(Roster({.hosts = {"python"}}).hosts()[0].reports_coverage);
}

TEST(Roster, NeedsTwoOpinions) {
  EXPECT_THAT(([] { Roster({.hosts = {"rust"}, .use_model = false}); }),
              fails_saying("only opinion", "model is off"));
  EXPECT_THAT([] { Roster({.hosts = {"python@0.8.1"}}); },
              fails_saying("only opinion", "another language version"));
}

TEST(Roster, ShowsTheCommandAndErrorsOfAHostThatCannotRun) {
  const PlantedHost broken({{"__init__.py", "__version__ = ", "__version__ = 1 / 0; "}});
  EXPECT_THAT([&] { Roster({.hosts = {broken.host_option("bad")}}); },
              fails_saying("host bad cannot run", "python_host.py", "ZeroDivisionError"));
  EXPECT_THAT([] { Roster({.hosts = {"adapter:echo hello"}}); },
              fails_saying("no handshake", "| hello"));
  EXPECT_THAT([] { Roster({.batches = {"go=echo $((6 * 7)) >&2; false"}}); },
              fails_saying("host go cannot run", "exit 1", "| 42"));
  EXPECT_THAT([] { Roster({.batches = {"mute=true"}}); },
              fails_saying("host mute cannot run", "one line for each program"));
}

TEST(RosterOptions, QuotesItsFlags) {
  EXPECT_EQ(RosterOptions().flags(), "");
  EXPECT_EQ((RosterOptions{{"rust"}, {"go=my batch"}, {"sel"}, false}.flags()),
            "--host rust --batch 'go=my batch' --checkout sel --no-model");
}

}  // namespace
}  // namespace selfuzz::harness
