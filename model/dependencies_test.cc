#include "model/dependencies.h"

#include <gtest/gtest.h>

#include "model/parser.h"
#include "model/testing.h"

namespace selfuzz::model {
namespace {

std::string dependencies_of(std::string_view source) {
  Meter meter(kDefaultBudget);
  const Node program = *parse(source);
  const auto names = dependencies(program, meter);
  if (!names) return batch_line(names.error());
  std::string joined;
  for (const std::string_view name : *names) joined += name;
  return joined;
}

TEST(Dependencies, FollowEvaluationOrder) {
  const std::pair<const char*, const char*> cases[] = {
      {"A + 1; A = 2", "A"},
      {"A = 1; A + B", "B"},
      {"A += (A = 1; 2)", "A"},
      {"A[(A = RECORD('x', 1); 'x')] += 2", ""},
      {"A[K] = 1; A", "K"},
      {"IF(X, A = 1, 0); A", "AX"},
      {"IF(X, A = 1); A", "AX"},
      {"IF(X, A = 1, A = 2); A", "X"},
      {"COND(X, A = 1, (A = 1; B = 1; Y), 2, 3); A + B", "BXY"},
      {"X AND (A = 1; A); B ?? (C = 1); C", "BCX"},
      {"GET(R, 'a', (A = 1)); A", "AR"},
      {"COALESCE(A = 1, B = 1); A + B", "B"},
      {"MAP(L, (A = _ & _K)); A", "AL"},
      {"MAP(L, X, X + _)", "L_"},
      {"TOP_BY(L, X, X, X)", "LX"},
      {"LINK(L, R, X, Y, X + Y == _1 + _2)", "LR"},
      {"A .> MAX(_, _)", "A"},
  };
  for (const auto& [source, names] : cases) EXPECT_EQ(dependencies_of(source), names) << source;
}

TEST(Dependencies, AreTooDeepExactlyWhereEvaluationIs) {
  for (const char* leaf : {"A", "A[1]", "A['1']", "A['1'][1]"}) {
    for (size_t links = 195; links < 201; ++links) {
      const std::string source = "A[1][1] = 1; " + std::string(leaf) + repeated(" + 1", links);
      const std::string answer = answer_to(source);
      EXPECT_EQ(dependencies_of(source), answer.starts_with("!E_DEPTH") ? answer : "");
    }
  }
}

}  // namespace
}  // namespace selfuzz::model
