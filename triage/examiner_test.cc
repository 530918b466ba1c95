#include "triage/examiner.h"

#include <gmock/gmock.h>

#include "gen/rewrites.h"
#include "triage/testing.h"

namespace selfuzz::triage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Examiner, TheModelNamesTheHostThatIsWrong) {
  PlantedBench bench(five_faults(), {.hosts = {"python"}});
  EXPECT_FALSE(bench.examine_one("SIGN(2)").verdict);
  const Verdict verdict = bench.examine_one("SIGN(0)").verdict.value();
  EXPECT_EQ(verdict.kind, "disagreement");
  EXPECT_THAT(verdict.suspects, ElementsAre("planted"));
}

TEST(Examiner, AMajorityDecidesNothing) {
  const harness::PlantedHost twin(five_faults());
  PlantedBench with_model(five_faults(), {.hosts = {twin.host_option("twin"), "python"}});
  EXPECT_THAT(with_model.examine_one("SIGN(0)").verdict.value().suspects,
              ElementsAre("planted", "twin"));
  PlantedBench without(five_faults(),
                       {.hosts = {twin.host_option("twin"), "python"}, .use_model = false});
  EXPECT_THAT(without.examine_one("SIGN(0)").verdict.value().suspects, ElementsAre());
}

TEST(Examiner, ReportsEachWayInWhichEveryHostIsWrong) {
  PlantedBench bench(
      {before_backwards("if x == 'host': [][0]\n"
                        "    if x == 'crash': os.abort()\n"
                        "    while x == 'hang': pass\n"
                        "    until = time.process_time() + 0.6\n"
                        "    while x == 'slow' and time.process_time() < until: pass\n"
                        "    if x == 'lost': fail('E_RANGE', 'lost')\n"
                        "    if x == 'wrong': x = ''")});
  const std::pair<const char*, const char*> kinds[] = {
      {"host", "host-error"}, {"crash", "crash"},   {"hang", "hang"},
      {"slow", "slow"},       {"lost", "position"}, {"wrong", "against-model"}};
  for (const auto& [argument, kind] : kinds) {
    const auto verdict = bench.examine_one("BACKWARDS('" + std::string(argument) + "')").verdict;
    ASSERT_TRUE(verdict) << argument;
    EXPECT_EQ(verdict->kind, kind);
    EXPECT_THAT(verdict->suspects, ElementsAre("planted"));
  }
}

TEST(Examiner, PolynomialBacktrackingIsLegal) {
  PlantedBench bench({});
  // With no modelled cost, the deadline is the shortest.
  Trial trial{R"(RMATCH('a*a*a*a*a*b', REPEAT("a", 200)))", model::Opinion{.line = "FALSE"}};
  bench.examiner.examine({&trial, 1}, {.patience = 0.2});
  EXPECT_EQ(trial.answers[0].status, harness::Status::hung);
  EXPECT_FALSE(trial.verdict);
}

TEST(Examiner, APatternIsNoExcuseWhereBacktrackingIsQuick) {
  PlantedBench bench({before_backwards("time.sleep(5)")});
  Trial trial{R"(BACKWARDS(RFIND('a.*b|a', REPEAT("a", 100000))))", model::Opinion{.line = "1"}};
  bench.examiner.examine({&trial, 1}, {.patience = 0.2});
  ASSERT_TRUE(trial.verdict);
  EXPECT_EQ(trial.verdict->kind, "hang");
}

TEST(Examiner, DependenciesMustListANameThatIsUndefined) {
  const std::vector<harness::HostEdit> edits = {
      {"__init__.py", "return sorted(reads)", "return ['A']"}};
  const harness::PlantedHost twin(edits);
  PlantedBench bench(edits, {.hosts = {twin.host_option("twin")}, .use_model = false});
  EXPECT_FALSE(bench.examine_one("#! observe\n1 + a").verdict);
  EXPECT_FALSE(bench.examine_one("#! observe\nB = 1; B[1] += 1").verdict);
  const auto verdict = bench.examine_one("#! observe\n1 + B").verdict;
  ASSERT_TRUE(verdict);
  EXPECT_EQ(verdict->kind, "dependencies");
}

TEST(Examiner, NamesTheFunctionThatRecursesWithoutEnd) {
  PlantedBench bench({before_backwards("_backwards(a, ctx)")});
  const auto verdict = bench.examine_one("BACKWARDS(1)").verdict;
  ASSERT_TRUE(verdict);
  EXPECT_EQ(verdict->symptom, "!HOST RecursionError in sel.builtins.text._backwards");
  EXPECT_TRUE(verdict->names_cause);
}

TEST(Examiner, SaysWhenTheSpecificationIsSilent) {
  PlantedBench bench({before_backwards("x = ''")});
  EXPECT_THAT(bench.examine_one("BACKWARDS(MAX(1, 1.0))").verdict.value().reason,
              HasSubstr("silent"));
}

TEST(Examiner, ARewriteShowsAFaultThatAllHostsShare) {
  // The answer depends on where the call stands, which a rewrite changes.
  const std::vector<harness::HostEdit> edits = {before_backwards("x += str(a.pos.col)")};
  const harness::PlantedHost twin(edits);
  PlantedBench bench(edits, {.hosts = {twin.host_option("twin")}, .use_model = false});
  const std::string source = "LIST(1 + 2, 3) .> MAP(_ * 2) .> MAP(BACKWARDS(_))";
  EXPECT_FALSE(bench.examine_one(source).verdict);
  size_t broken = 0;
  for (const gen::Rewrite& rewrite : gen::rewrites()) {
    const auto verdict =
        bench.examine_one("#! rewrite " + std::string(rewrite.name) + "\n" + source).verdict;
    if (!verdict) continue;
    ++broken;
    EXPECT_EQ(verdict->kind, "rewrite");
    EXPECT_THAT(verdict->suspects, ElementsAre("planted", "twin"));
    EXPECT_THAT(verdict->reason, HasSubstr(rewrite.law));
  }
  EXPECT_GT(broken, 0);
}

}  // namespace
}  // namespace selfuzz::triage
