#include "sql/examiner.h"

#include <gmock/gmock.h>

#include "harness/planted_host.h"
#include "model/directives.h"

namespace selfuzz::sql {
namespace {

struct Expectation {
  // Those of T.
  std::string rows;
  std::string source;
  // The verdict's signature, or else the excuses.
  std::string outcome;
};

void expect_outcomes(const std::vector<std::string>& hosts, const std::string& dialect,
                     const std::vector<Expectation>& expectations) {
  harness::Roster roster({.hosts = hosts});
  SqlExaminer examiner(roster, /*start_servers=*/true);
  for (const auto& [rows, source, expected] : expectations) {
    triage::Trial trial{model::join_directives(
        {.setup = "T = LIST(" + rows + ")", .sql = dialect, .source = source})};
    translate(examiner.translators(), {&trial, 1});
    const Progress progress = examiner.judge({&trial, 1}).front();
    std::string outcome = progress.compared ? "agreed" : "not compared";
    for (const std::string_view excuse : progress.excuses) outcome += " " + std::string(excuse);
    EXPECT_EQ(trial.verdict ? trial.verdict->signature : outcome, expected) << source;
  }
}

// Plants a fault in SQLite's map, where `before` must be a template that no other dialect has.
harness::HostEdit respelling(const std::string& before, const std::string& after) {
  return {"sql/_map.py", '"' + before + '"', '"' + after + '"'};
}

TEST(SqlExaminer, OnSqliteNamesFaultsAndCountsExcuses) {
  expect_outcomes(
      {"python", "rust"}, "sqlite",
      {
          {R"(RECORD("s", "é'😀"))", R"(LEN(S & "?") == 4)", "agreed"},
          {R"(RECORD("s", " a "))", R"(S ??? "x")", "spaces at ???"},
          {R"(RECORD("s", " a "))", R"(T .> FILTER(LEN(_["s"] ??? "x") > 1))", "spaces at ???"},
          {R"(RECORD("w", "B"))", R"(ANY(VIEW, _["w"] $== "b"))",
           "$== of a sargable column on sqlite"},
          {R"(RECORD("n", 1))", R"(A = T; A .> TOP_BY(_["n"], 1) .> LINK(1, TRUE))",
           "join of a helper in a plan"},
          {R"(RECORD("b", TRUE), RECORD("m", 1))", R"(T .> SORT_BY(IF(_["b"], _["n"], -1)))",
           "order at sort"},
          {"", R"(T .> BUCKET(1, RECORD("a", _K)) .> FILTER(ANY(U, A, IS_BLANK(_["a"]))))",
           "group's COUNT inside a subquery"},
          {R"(RECORD("n", 1), RECORD("n", 0))", "N % N == 0", "agreed sel-raises"},
          {R"(RECORD("d", 0.1))", "D + 0.2 == 0.3", "agreed decimal-float"},
          {R"(RECORD("d", 5.5))", "D % 2", "agreed modulo-integer"},
          {R"(RECORD("s", "10"), RECORD("s", "9"))", R"(T .> SORT_BY(_["s"]) .> TAKE(1))",
           "agreed text-order"},
          {R"(RECORD("n", 2), RECORD("n", 1))", R"(T .> BUCKET(_["n"], RECORD("k", _K)))",
           "agreed"},
          {R"(RECORD("n", 2), RECORD("n", 1))",
           R"(T .> BUCKET(_["n"], RECORD("k", _K)) .> TAKE(1))", "not compared undetermined"},
          {R"(RECORD("s", "a,b", "b", TRUE))",
           R"(T .> FILTER(_["b"]) .> MAP(RECORD("k", IF(_["b"], COUNT(SPLIT(_["s"], ",")), 0))))",
           "agreed"},
          {"", R"(SPLIT("a", "b"))", "not compared"},
          {"", "T .> MAP(TRUE ?? B)", "not compared sel-raises"},
      });
}

TEST(SqlExaminer, OnPostgresqlRunsInlineAndPrepared) {
  expect_outcomes({"python"}, "postgresql",
                  {
                      {R"(RECORD("n", NULL), RECORD("n", 1))",
                       R"(T .> SORT_BY(_["n"], "ASC") .> TAKE(1))", "sort of NULL"},
                      {R"(RECORD("m", 0))", R"(T .> BUCKET(_["s"] ?? "x", RECORD("k", _K)))",
                       "group key that is bound twice"},
                      {"", "T .> SORT_BY(IF(FALSE, _, 0))", "sort by a constant"},
                      {"", R"(SORT(T, "" $<= ""))", "sort by a constant"},
                      {"", R"(BUCKET(T, _["g"], _K == 1))", "group by a guarded column"},
                      {"", R"(MAP(T, _["k"] & _["y"] $>= TO_UTF8(1)))", "& of bytes and text"},
                      {R"(RECORD("m", 1))", "COUNT(FILTER(ITEMS, B))",
                       "aggregate that reads no column of its own rows"},
                      {R"(RECORD("s", "é"))", R"(UPPER(S) $== "é")", "agreed unicode-case"},
                      {R"(RECORD("n", 1))", "N / 3", "agreed division-scale"},
                      {R"(RECORD("m", 0))", "CHAR(M)", "agreed nul-character"},
                  });
}

TEST(SqlExaminer, OnMariadbUsesTheDefaultCollation) {
  expect_outcomes({"python"}, "mariadb",
                  {
                      {R"(RECORD("s", "A"))", R"(FIND("a", S) > 0)", "FIND under a collation"},
                      {R"(RECORD("m", 0))", R"(D - ABS("0"))", "quoted number in arithmetic"},
                      {R"(RECORD("s", "😀"))", R"(S $== "😁")", "agreed"},
                      {R"(RECORD("v", "0.00000000001"))", "V > 0", "agreed scale-limit"},
                  });
}

TEST(SqlExaminer, ACaveatExcusesOnlyTheDifferenceThatItNames) {
  const harness::PlantedHost planted({respelling("ceil({0})", "floor({0})"),
                                      respelling("instr({1}, {0})", "no_such({1}, {0})"),
                                      respelling("LIMIT -1 OFFSET {offset}", "LIMIT -1")});
  expect_outcomes(
      {planted.host_option()}, "sqlite",
      {
          {R"(RECORD("d", 2.5))", "CEIL(D * 1.00) > 2", "value at CEIL on sqlite"},
          {R"(RECORD("m", 0))", R"(FIND("a", S))",
           "rejected with no such function at FIND on sqlite"},
          {R"(RECORD("n", 0), RECORD("n", 0))", "T .> DROP(1)", "rows at slice on sqlite"},
      });
}

TEST(SqlExaminer, RunsTheRestOfAHybridPlan) {
  const harness::PlantedHost planted(
      {{"sql/hybrid.py", "remaining = steps[count:]", "remaining = steps[count - 1:]"}});
  expect_outcomes({planted.host_option()}, "sqlite",
                  {
                      {R"(RECORD("n", 0), RECORD("n", 0))",
                       R"(T .> SORT_BY(_["id"]) .> DROP(1) .> MAP(COUNT(SPLIT(_["s"], ","))))",
                       "rows in a plan on sqlite"},
                  });
}

TEST(SqlExaminer, EveryHostFinishesAHybridPlan) {
  const harness::PlantedHost planted(
      {{"sql/hybrid.py", "db_runner(fragment.as_statement('params'), fragment.bindings())", "[]"}});
  expect_outcomes({planted.host_option(), "rust"}, "sqlite",
                  {
                      {R"(RECORD("n", 0), RECORD("n", 0))",
                       R"(T .> SORT_BY(_["id"]) .> DROP(1) .> MAP(COUNT(SPLIT(_["s"], ","))))",
                       "a plan that the hosts finish differently"},
                  });
}

TEST(SqlExaminer, HoldsTranslatorsToEachOther) {
  const harness::PlantedHost planted({respelling("instr({1}, {0})", "INSTR({1}, {0})"),
                                      {"sql/_map.py", R"x("tpl": "unicode({0})",)x",
                                       R"x("tpl": "unicode({0})", "caveat": "length-units",)x"},
                                      {"sql/_map.py", R"x("tpl": "char({0})",)x", ""}});
  expect_outcomes({planted.host_option(), "rust"}, "sqlite",
                  {
                      {"", R"(FIND("a", S) + 1 > 2)", "inline at FIND"},
                      {"", "CODE(S)", "caveats at CODE"},
                      {"", R"(T .> FILTER(_["b"]) .> FILTER(1 * _["n"]) .> SORT)",
                       "plan: second FILTER by a number"},
                      {"", "LEN(CHAR(N))", "!HOST KeyError at CHAR"},
                  });
}

}  // namespace
}  // namespace selfuzz::sql
