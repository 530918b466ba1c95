#include "sql/memory.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "model/parser.h"
#include "sql/db/tables.h"

namespace selfuzz::sql {
namespace {

model::Value three_rows() {
  return *rows_of_setup(R"(T = LIST(RECORD("n", 2), RECORD("n", 1), RECORD("n", 2));
                           U = LIST(RECORD("tid", 2, "q", 5), RECORD("tid", 2, "q", 6)))");
}

TEST(Memory, SaysWhatHoldsInAnyOrderOfRows) {
  const std::pair<const char*, const char*> cases[] = {
      {R"(T .> SORT_BY(_["id"]))", "012"},
      {R"(T .> SORT_BY(_["n"]) .> SELECT_COLS("n"))", "012"},
      {R"(T .> SORT_BY(_["n"]))", "011"},
      {R"(T .> FILTER(TRUE))", "000"},
      {R"(T .> LINK(U, TRUE) .> TAKE(2) .> SELECT_COLS("q") .> SORT)", "count"},
      {R"(T .> SORT_BY(_["n"]) .> TAKE(1))", "0"},
      {R"(T .> SORT_BY(_["n"]) .> TAKE(2))", "count"},
      {R"(T .> TAKE(1) .> SELECT_COLS("n"))", "count"},
      {R"(T .> TAKE(1) .> FILTER(_["n"] == 1))", "nothing"},
  };
  const model::Value tables = three_rows();
  for (const auto& [source, expected] : cases) {
    const model::Node program = *model::parse(source);
    const Memory memory(program, tables);
    const auto [count, multiset, ranks] = memory.determined(*memory.evaluate());
    EXPECT_EQ(multiset ? fmt::to_string(fmt::join(ranks, ""))
              : count  ? "count"
                       : "nothing",
              expected)
        << source;
  }
}

TEST(Memory, EvenTheLargestGroupMayComeLast) {
  const model::Value tables =
      *rows_of_setup(R"(T = MAP((1, 1, 1, 1, 1, 2, 3, 4), RECORD("n", _)))");
  const model::Node program = *model::parse(R"(T .> BUCKET(_["n"], COUNT(_)))");
  const Memory memory(program, tables);
  EXPECT_EQ(memory.determined(*memory.evaluate()).ranks, std::vector<size_t>(4, 0));
}

TEST(Memory, EvaluatesAnExpressionForEachRowThatItReads) {
  const std::pair<const char*, const char*> cases[] = {{"COUNT(T)", "3 3 3 "},
                                                       {"2 / (N - 1)", "2 ! 2 "},
                                                       {R"(SUM(ITEMS, _["q"]))", "0 11 0 "},
                                                       {"N * Q", "10 12 5 6 10 12 "}};
  const model::Value tables = three_rows();
  for (const auto& [source, expected] : cases) {
    const model::Node program = *model::parse(source);
    const Memory memory(program, tables);
    std::string answers;
    for (const RowChoice& choice : memory.choices()) {
      const auto answer = memory.evaluate(choice);
      answers += std::string(answer ? answer->scalar() : "!") + " ";
    }
    EXPECT_EQ(answers, expected) << source;
  }
}

}  // namespace
}  // namespace selfuzz::sql
