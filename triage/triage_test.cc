#include "triage/triage.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "corpus/formats.h"
#include "decimal/random.h"
#include "triage/known.h"
#include "triage/lab.h"
#include "triage/testing.h"
#include "triage/variants.h"

namespace selfuzz::triage {
namespace {

using corpus::Finding;
using corpus::Standing;
using testing::ElementsAre;
using testing::Field;

std::vector<Finding> triaged(Triage& triage, PlantedBench& bench,
                             const std::vector<std::string>& programs) {
  std::vector<Finding> findings = triage.submit(bench.examine(programs));
  for (Finding& finding : triage.finish()) findings.push_back(std::move(finding));
  return findings;
}

std::vector<Finding> triaged(PlantedBench& bench, const std::vector<std::string>& programs,
                             TriageOptions options = {}) {
  Triage triage(bench.examiner, std::move(options));
  return triaged(triage, bench, programs);
}

// An expression in a setting that shows it as another value, or as an error.
std::string in_some_setting(const std::string& expression, Random& random) {
  const std::string setting =
      random.pick({"{} & \"x{}\"", "V = {}; LIST(V, {})", "MAP((1, 2), {} & {})",
                   "RECORD(\"k\", {}, \"n\", {})", "IF(TRUE, {}, {})",
                   "({}) .> TO_UTF8() .> TO_HEX() & {}", "({}, {})[1]"});
  return fmt::format(fmt::runtime(setting), expression, random.below(1000));
}

std::vector<std::string> ids_of_five_faults(PlantedBench& bench, uint64_t seed, uint64_t& calls) {
  Random random(seed);
  Triage triage(bench.examiner, {});
  std::vector<std::string> ids;
  for (const char* rare :
       {"BACKWARDS(\"so on\")", "LTRIM(\" left \")", "LOWER(\"ÉCOLE\")", "SIGN(3 - 3)"}) {
    std::vector<std::string> programs;
    programs.reserve(101);
    for (int count = 0; count < 100; ++count) {
      programs.push_back(in_some_setting(fmt::format("LEN({})", random.below(5000)), random));
    }
    // The rare fault comes in a program that holds what the frequent one needs.
    programs.push_back(in_some_setting(fmt::format("{} & LEN(\"\")", rare), random));
    for (const Finding& finding : triage.submit(bench.examine(programs))) ids.push_back(finding.id);
  }
  for (const Finding& finding : triage.finish()) ids.push_back(finding.id);
  calls = triage.host_calls();
  std::ranges::sort(ids);
  return ids;
}

TEST(Triage, AFrequentFaultHidesNoRareOneAndIdsDoNotDependOnTheSeed) {
  PlantedBench bench(five_faults());
  uint64_t calls = 0;
  const auto ids = ids_of_five_faults(bench, 1, calls);
  EXPECT_EQ(ids.size(), 5);
  EXPECT_LT(calls, 1'000);
  EXPECT_EQ(ids_of_five_faults(bench, 2, calls), ids);
}

TEST(Triage, HandsOverAReducedProgramANearbyOneAndACase) {
  PlantedBench bench(five_faults());
  const std::string original = "total = 4; IF(SIGN(total - 4) == 0, \"none\", 1 / 0)";
  const auto findings = triaged(bench, {original}, {.seed = 7});
  ASSERT_EQ(findings.size(), 1);
  const Finding& finding = findings[0];
  EXPECT_EQ(finding.program, "SIGN(0)");
  EXPECT_EQ(finding.original, original);
  EXPECT_EQ(finding.nearby, "SIGN(1)");
  EXPECT_EQ(finding.seed, 7);
  EXPECT_EQ(corpus::parse_selt(finding.selt, "case").at(0).expectation, "text \"0\"");
}

TEST(Triage, OneFaultThroughSeveralBuiltinsIsOneFinding) {
  PlantedBench bench(
      {{"builtins/text.py", "def _trim(s: str, left: bool, right: bool) -> str:",
        "def _trim(s: str, left: bool, right: bool) -> str:\n    s = s.replace('q', '')"}});
  const auto findings =
      triaged(bench, {"TRIM(\"aqb\")", "LEN(LTRIM(\"quiet\"))", "\"iraq\" .> RTRIM()"});
  EXPECT_THAT(findings, ElementsAre(Field(&Finding::needs, ElementsAre("LTRIM|RTRIM|TRIM"))));
}

TEST(Triage, TwoFaultsInOneProgramAreTwoFindings) {
  PlantedBench bench({five_faults().back(), before_backwards("os.abort()")});
  const auto findings = triaged(bench, {"LIST(SIGN(0) + 1, BACKWARDS(\"abc\"))"});
  EXPECT_THAT(findings, testing::UnorderedElementsAre(Field(&Finding::program, "BACKWARDS(1)"),
                                                      Field(&Finding::program, "SIGN(0)")));
}

TEST(Triage, FindsTheShortestHistory) {
  PlantedBench bench(
      {before_backwards("state.append(x)\n    if 'p' in ''.join(state[:-1]): x += '!'")});
  std::vector<std::string> programs(16, "BACKWARDS(2)");
  programs[10] = "LEN(BACKWARDS(\"up\"))";
  const auto findings = triaged(bench, programs);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].kind, "history");
  EXPECT_THAT(findings[0].history, ElementsAre("BACKWARDS(\"p\")"));
}

TEST(Triage, KeepsWhatDoesNotRepeatAsFlaky) {
  const corpus::TemporaryFolder folder;
  const std::string mark = folder.path() / "once";
  PlantedBench bench({before_backwards("if not os.path.exists('" + mark + "'): os.mkdir('" + mark +
                                       "'); x = ''")});
  EXPECT_THAT(triaged(bench, {"BACKWARDS(12)"}), ElementsAre(Field(&Finding::kind, "flaky")));
}

TEST(Triage, RunsReportNewStillThereFixedAndReturned) {
  const corpus::TemporaryFolder folder;
  const TriageOptions options{.folder = folder.path()};
  PlantedBench faulty(five_faults());
  PlantedBench mended({});
  const auto stands = [](Standing standing) {
    return ElementsAre(Field(&Finding::standing, standing));
  };
  EXPECT_THAT(triaged(faulty, {"SIGN(0)"}, options), stands(Standing::fresh));
  EXPECT_THAT(Triage(faulty.examiner, options).recheck(), stands(Standing::still_there));
  EXPECT_THAT(Triage(mended.examiner, options).recheck(), stands(Standing::fixed));
  EXPECT_THAT(Triage(mended.examiner, options).recheck(), ElementsAre());
  EXPECT_THAT(triaged(faulty, {"SIGN(0.0) + 1"}, options), stands(Standing::returned));
}

TEST(Triage, AKnownFaultIsKnownInAnyFaceButOnlyForItsVersion) {
  const corpus::TemporaryFolder folder;
  PlantedBench bench(five_faults());
  Known entry = Known::of(triaged(bench, {"SIGN(0)"}).at(0));
  const auto standing_given = [&](const char* file) {
    append_known(folder.path() / file, {&entry, 1});
    return triaged(bench, {"A = 2 - 2; 5 % (SIGN(A) - 1)"}, {.known = {folder.path() / file}})
        .at(0)
        .standing;
  };
  EXPECT_EQ(standing_given("same.toml"), Standing::known);
  entry.hosts["planted"] = "0.0.1";
  EXPECT_EQ(standing_given("older.toml"), Standing::fresh);
  entry.fixed = true;
  EXPECT_EQ(standing_given("fixed.toml"), Standing::returned);
}

TEST(Triage, AKnownReproducerIsNotReducedAgain) {
  const corpus::TemporaryFolder folder;
  PlantedBench bench(five_faults());
  Known entry = Known::of(triaged(bench, {"SIGN(0)"}).at(0));
  entry.program = "A = 2 - 2; SIGN(A) + 1";
  append_known(folder.path() / "known.toml", {&entry, 1});
  Triage triage(bench.examiner, {.known = {folder.path() / "known.toml"}});
  const auto findings = triage.explain(bench.examine({entry.program}));
  EXPECT_EQ(findings.at(0)->standing, Standing::known);
  EXPECT_EQ(triage.host_calls(), 0);
}

TEST(Triage, SteersAwayFromAHang) {
  PlantedBench bench({before_backwards("while len(x) > 300: pass")});
  Triage triage(bench.examiner, {});
  EXPECT_THAT(triaged(triage, bench, {"BACKWARDS(REPEAT(1, 500))"}),
              ElementsAre(Field(&Finding::kind, "hang")));
  const auto avoids = [&](const std::string& program) {
    return triage.should_avoid(program, model::opinion_of(program));
  };
  EXPECT_TRUE(avoids("LEN(BACKWARDS(PADL(1, 900, 2)))"));
  EXPECT_FALSE(avoids("LEN(BACKWARDS(PADL(1, 2, 2)))"));
  EXPECT_FALSE(avoids("LEN(UPPER(PADL(1, 900, 2)))"));
}

TEST(Triage, ReducesAHangThatHasNoSize) {
  PlantedBench bench({before_backwards("while x == '7': pass")});
  EXPECT_THAT(triaged(bench, {"A = 3; LIST(A, UPPER(BACKWARDS(A + 4)))"}),
              ElementsAre(Field(&Finding::program, "BACKWARDS(7)")));
}

// Python that uses that much CPU time.
std::string spin(std::string_view seconds) {
  return fmt::format("end = time.process_time() + {}\n    while time.process_time() < end: pass",
                     seconds);
}

TEST(Triage, GrowsABriefSlownessIntoAFindingOnlyIfItsTimeGrows) {
  const auto findings_given = [](const std::string& statement) {
    PlantedBench bench({before_backwards(statement)});
    Triage triage(bench.examiner, {});
    Trial trial{"LEN(UPPER(BACKWARDS(REPEAT(1, 300))))"};
    bench.examiner.examine({&trial, 1}, {.slow_seconds = kNotableSeconds});
    EXPECT_TRUE(trial.verdict && trial.verdict->tentative);
    return triage.submit({&trial, 1});
  };
  EXPECT_THAT(findings_given(spin("0.08")), testing::IsEmpty());
  EXPECT_THAT(findings_given(spin("0.08 * (len(x) / 300) ** 2")),
              ElementsAre(Field(&Finding::needs, ElementsAre("BACKWARDS", "large"))));
}

TEST(Triage, AHangThatShrinksToAMereDelayKeepsItsOwnNeeds) {
  PlantedBench bench({before_backwards(spin("0.08") + "\n    while len(x) > 5000: pass")});
  EXPECT_THAT(triaged(bench, {"BACKWARDS(REPEAT(1, 6000))"}),
              ElementsAre(Field(&Finding::needs, ElementsAre("BACKWARDS", "large"))));
}

Task<double> effort_to_ask(Lab& lab, Trial trial) { co_return co_await lab.ask({&trial, 1}, {}); }

TEST(Triage, AQuestionOnWhichAHostStallsIsChargedForIt) {
  PlantedBench bench({before_backwards(spin("0.15"))});
  Lab lab(bench.examiner);
  EXPECT_LT(lab.run(effort_to_ask(lab, {"UPPER(1)"})), 2);
  EXPECT_GT(lab.run(effort_to_ask(lab, {"BACKWARDS(1)"})), 100);
}

TEST(Triage, ASplitThreeWaysIsReducedToOneOfItsFaults) {
  const harness::PlantedHost second({five_faults()[4]});
  PlantedBench bench({five_faults()[0]},
                     {.hosts = {second.host_option("second"), "python"}, .use_model = false});
  const auto findings = triaged(bench, {"LEN(12) + 5 * SIGN(0)"});
  ASSERT_FALSE(findings.empty());
  for (const Finding& finding : findings)
    EXPECT_NE(finding.program.contains("LEN"), finding.program.contains("SIGN")) << finding.program;
}

TEST(Triage, LearnsOfWhatAnotherProcessHasSaved) {
  const corpus::TemporaryFolder folder;
  PlantedBench bench(five_faults());
  Triage first(bench.examiner, {.folder = folder.path()});
  Triage second(bench.examiner, {.folder = folder.path(), .follows_folder = true});
  triaged(first, bench, {"SIGN(0)"});
  EXPECT_THAT(triaged(second, bench, {"SIGN(0)"}),
              ElementsAre(Field(&Finding::standing, Standing::fresh)));
  EXPECT_LT(second.host_calls(), first.host_calls() / 4);
}

TEST(Triage, SavesWhatIsAtHandWhenStopped) {
  const corpus::TemporaryFolder folder;
  PlantedBench bench(five_faults());
  Triage triage(bench.examiner, {.folder = folder.path(), .stopping = [] { return true; }});
  triaged(triage, bench, {"1 + SIGN(0)"});
  EXPECT_EQ(triage.host_calls(), 0);
  EXPECT_THAT(corpus::load_findings(folder.path()),
              ElementsAre(Field(&Finding::program, "1 + SIGN(0)")));
}

TEST(Triage, ReducesOnResumingWhatWasSavedInAHurry) {
  const corpus::TemporaryFolder folder;
  PlantedBench bench(five_faults());
  Triage hurried(bench.examiner, {.folder = folder.path(), .stopping = [] { return true; }});
  triaged(hurried, bench, {"1 + SIGN(0)", R"(UPPER(LEN("abc")) & "x")"});
  Triage(bench.examiner, {.folder = folder.path()}).recheck();
  const auto records = corpus::load_findings(folder.path());
  const auto findings = fold_variants(records, find_variants(records));
  EXPECT_THAT(findings, testing::Not(testing::IsEmpty()));
  for (const Finding& finding : findings) {
    EXPECT_TRUE(finding.reduced) << finding.program;
    EXPECT_THAT(finding.program, testing::AnyOf("SIGN(0)", "LEN(1)"));
  }
}

}  // namespace
}  // namespace selfuzz::triage
