#include "model/printer.h"

#include <gtest/gtest.h>

#include "model/parser.h"
#include "model/testing.h"

namespace selfuzz::model {
namespace {

void forget_parentheses(Node& node) {
  node.parenthesised = false;
  for (Node& child : node.children) forget_parentheses(child);
}

TEST(Printer, AddsTheParenthesesThatATreeNeeds) {
  for (const char* source :
       {"(1 + 2) * 3", "1 - (2 - 3)", "(1 ?? 2) ?? 3 ?? 4", "(1 < 2) == (3 < 4)", "1 == (NOT A)",
        "(-1)[1]", "-(1 + 2)", "MAX((1, 2), (3; 4))", "(A = 1) .> ABS()", "A = B &= (1, 2)",
        "\"a{1, 2}\"[1]"}) {
    Node tree = *parse(source);
    forget_parentheses(tree);
    EXPECT_EQ(print(tree), source);
  }
}

TEST(Printer, LiteralsRebuildTheirValues) {
  for (const char* source :
       {"NULL", "LIST()", "'007'", "-1", "2.50", R"("\{\"\\\u{1}é")", "FROM_HEX('00ff')", "TRUE",
        "LIST(NULL, LIST(), RECORD('1', 2))", "FILTER((1, 2, 3), _ > 1)"}) {
    const Value value = *Session().run(source, kDefaultBudget).value;
    const Value rebuilt = *Session().run(*literal(value), kDefaultBudget).value;
    EXPECT_EQ(dump(rebuilt), dump(value));
    EXPECT_EQ(rebuilt.is_list(), value.is_list()) << source;
    EXPECT_EQ(level_of(*parse(*literal(value))), kPrimaryLevel) << source;
  }
}

TEST(Printer, AScalarWithChildrenHasNoLiteral) {
  EXPECT_FALSE(literal(*Session().run("A = 1; A[1] = 2; LIST(A)", kDefaultBudget).value));
}

}  // namespace
}  // namespace selfuzz::model
