#include "sql/memory.h"

#include <gtest/gtest.h>

#include "model/parser.h"
#include "sql/testing.h"

namespace selfuzz::sql {
namespace {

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
