#include "model/opinion.h"

#include <gtest/gtest.h>

#include "model/testing.h"

namespace selfuzz::model {
namespace {

TEST(Opinion, RunsTheSetupFirstAndCountsPositionsAfterIt) {
  EXPECT_EQ(answer_to("#! setup A = 2\nA + 1"), "t\"3\"");
  EXPECT_EQ(answer_to("#! setup A = 2\nA + B"), "!E_UNDEF_VAR@1:5");
  EXPECT_EQ(answer_to("#! setup 1 / 0\n#! observe\n@"), "!E_DIV_ZERO@1:3");
}

TEST(Opinion, ObservesWhatTheDumpHides) {
  EXPECT_EQ(answer_to("#! setup B = 1\n#! observe\nA = B; LIST(NULL, LIST())"),
            "-{\"1\"=-, \"2\"=-}\tnulls=NE\tvariables=-{\"B\"=t\"1\", \"A\"=t\"1\"}"
            "\tdependencies=B\tagain=-{\"1\"=-, \"2\"=-}");
  EXPECT_EQ(answer_to("#! observe\nY + X"),
            "!E_UNDEF_VAR@1:1\tnulls=\tvariables=-\tdependencies=X,Y\tagain=!E_UNDEF_VAR@1:1");
  EXPECT_EQ(answer_to("#! observe\n1 +"), "!E_SYNTAX@1:4");
}

TEST(Opinion, NamesCustomOnlyWhereTheAnswerRestsOnIt) {
  const std::pair<const char*, const char*> open_and_settled[] = {
      {"IS_NULL(LIST())", "IS_NULL(LIST(1))"},
      {"LINK(LIST(NULL), 1, _1 == _2)", "LINK(1, 1, _1 == _2)"},
      {"LINK(1, LIST(LIST(7)), TRUE)", "LINK(LIST(LIST(7)), 1, TRUE)"},
      {"LINK(1, 2, _ == 1)", "LINK(1, 2, _1 == 1)"},
      {"LINK(1, 2, A, A, A == 2)", "LINK(1, 2, A, A, _2 == 2)"},
      {"MAP(5, _K, _K)", "MAP(5, X, _K)"},
      {"TOP_BY((1, 2), 1 / 0, 0)", "TOP((1, 2), 0)"},
      {"TOP_BY(1, _, 'x', -1)", "TOP_BY(1, _, 'ASC', -1)"},
      {"SORT_BY((1, 2), _, 'desc')", "SORT_BY((1, 2), _, 'DESC')"},
      {"MAX(1, 1.0)", "MAX(1, 1.0, 2)"},
      {"TRUE $== TRUE", "'a' $== 'a'"},
      {"TRUE & NULL", "NULL & TRUE"},
      {"TO_UTF8('a') BAND 'b'", "TO_UTF8('a') BAND TO_UTF8('b')"},
      {"A = (1, 2); (A, A[1] = 9)", "(A = 1, B = 2)"},
      {"A[2] += 1", "A += 1"},
      {"RREPLACE('a', '$2', 'b')", "RREPLACE('a', '$0', 'b')"},
      {"DECODE_BASE64('YR==')", "DECODE_BASE64('YQ==')"},
      {"FIND('', 'a')", "FIND('b', 'a')"},
  };
  for (const auto& [open, settled] : open_and_settled) {
    EXPECT_NE(opinion_of(open).custom, "") << open;
    EXPECT_EQ(opinion_of(settled).custom, "") << settled;
  }
}

TEST(Opinion, ASmallBudgetStopsEveryWayToBeLarge) {
  const std::string programs[] = {
      "REPEAT('a', 16000000)",
      "PADL('', 16000000, 'a')",
      "POWER(99, 100000)",
      "ROUND(1, 1000000)",
      "S = 'a'" + repeated("; S &= S", 24),
      "A = 1" + repeated("; A = (A, A)", 19),
      "A = 9" + repeated("; A *= A", 19),
      "1" + repeated(" .> MAX(_, _)", 60),
      "#! observe\nIF(FALSE, 1" + repeated(" .> MAX(_, _)", 60) + ")",
      "1" + repeated(" .> LINK(1, A, B, TRUE)", 30),
      "RMATCH('a*a*a*a*a*a*b', REPEAT('a', 200))",
      "IF(FALSE, RMATCH('((((((a|b){8}){8}){8}){8}){8}){8}', 'a'))",
      "1" + repeated("; 1", 5000),
  };
  for (const std::string& program : programs) {
    const Opinion opinion = opinion_of(program, 2000);
    EXPECT_TRUE(opinion.over_budget && !opinion.line) << program;
  }
}

TEST(Opinion, ARefusalAtACapIsCheap) {
  EXPECT_EQ(opinion_of("REPEAT('ab', 99999999999999999999)", 100).line, "!E_RANGE@1:1");
}

// Checks that nodes are left in the order that they were entered.
class Nesting : public Observer {
 public:
  void enter(const Node& node) override { open.push_back(&node); }
  void leave(const Node& node, const Value*) override {
    ASSERT_TRUE(!open.empty() && open.back() == &node);
    open.pop_back();
    ++left;
  }
  std::vector<const Node*> open;
  size_t left = 0;
};

TEST(Opinion, TheCostIsExactlyTheBudgetThatAnyBytesNeed) {
  Nesting nesting;
  for (uint64_t seed = 0; seed < 10'000; ++seed) {
    SourceMaker maker(seed);
    const std::string source = seed % 2 == 0 ? maker.make(4) : maker.damage(maker.make(4));
    const std::string program = "#! setup A = (1, 2); B = 3; _ = 'a'\n#! observe\n" + source;
    const Opinion opinion = opinion_of(program, 100'000, &nesting);
    ASSERT_TRUE(nesting.open.empty());
    if (opinion.over_budget) continue;
    ASSERT_TRUE(opinion.line) << source;
    ASSERT_EQ(opinion_of(program, opinion.cost).line, opinion.line) << source;
    ASSERT_TRUE(opinion_of(program, opinion.cost - 1).over_budget) << source;
  }
  EXPECT_GT(nesting.left, 10'000U);
}

TEST(Opinion, TellsARefusedSizeFromOtherRangeErrors) {
  EXPECT_TRUE(opinion_of("REPEAT(1, 99999999999)").refused_size);
  EXPECT_FALSE(opinion_of("REPEAT(1, -1)").refused_size);
}

TEST(Opinion, CountsPassingOverBytesApart) {
  const Opinion bulk = opinion_of("LEN(REPEAT(1, 1000000))");
  EXPECT_GT(bulk.bulk_cost, bulk.cost * 9 / 10);
  EXPECT_EQ(opinion_of("1 + 2").bulk_cost, 0);
}

}  // namespace
}  // namespace selfuzz::model
