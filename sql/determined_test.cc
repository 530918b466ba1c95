#include "sql/determined.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "model/parser.h"
#include "sql/memory.h"
#include "sql/testing.h"

namespace selfuzz::sql {
namespace {

TEST(Determined, SaysWhatHoldsInAnyOrderOfRows) {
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
    const auto [count, multiset, ranks] =
        determined_part(program, tables, *Memory(program, tables).evaluate());
    EXPECT_EQ(multiset ? fmt::to_string(fmt::join(ranks, ""))
              : count  ? "count"
                       : "nothing",
              expected)
        << source;
  }
}

TEST(Determined, EvenTheLargestGroupMayComeLast) {
  const model::Value tables =
      *rows_of_setup(R"(T = MAP((1, 1, 1, 1, 1, 2, 3, 4), RECORD("n", _)))");
  const model::Node program = *model::parse(R"(T .> BUCKET(_["n"], COUNT(_)))");
  EXPECT_EQ(determined_part(program, tables, *Memory(program, tables).evaluate()).ranks,
            std::vector<size_t>(4, 0));
}

}  // namespace
}  // namespace selfuzz::sql
