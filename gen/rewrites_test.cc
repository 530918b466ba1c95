#include "gen/rewrites.h"

#include <gtest/gtest.h>

#include <map>

#include "gen/generator.h"
#include "model/opinion.h"

namespace selfuzz::gen {
namespace {

// The value, or the error code without its position.
std::optional<std::string> kept_part(std::string_view source) {
  const auto line = model::opinion_of(source, 200'000).line;
  return line && line->starts_with('!') ? line->substr(0, line->find('@')) : line;
}

TEST(Rewrites, EachKeepsTheModelsAnswer) {
  const Generator generator({});
  Random random(1);
  std::map<std::string_view, size_t> applied;
  for (int round = 0; round < 6'000; ++round) {
    const std::string source = generator.fresh(random);
    const auto before = kept_part(source);
    if (source.starts_with("#!") || !before) continue;
    for (const Rewrite& rewrite : rewrites()) {
      const auto rewritten = rewrite.apply(source);
      if (!rewritten) continue;
      ++applied[rewrite.name];
      EXPECT_EQ(before, kept_part(*rewritten).value_or(*before)) << rewrite.name << "\n"
                                                                 << source << "\n"
                                                                 << *rewritten;
    }
    if (HasFailure()) return;
  }
  for (const Rewrite& rewrite : rewrites()) EXPECT_GT(applied[rewrite.name], 5) << rewrite.name;
}

TEST(Rewrites, StoresStagesInPlace) {
  EXPECT_EQ(find_rewrite("stored-stages")->apply("TAKE(SORT(A), 1)"), "TAKE((STAGE = SORT(A)), 1)");
}

TEST(Rewrites, DoNotApplyWhereAWriteOrANullKeyCouldShow) {
  EXPECT_FALSE(find_rewrite("stored-stages")->apply("A = (1, 2); TAKE(SORT(A), (A[1] = 1))"));
  EXPECT_FALSE(find_rewrite("pairwise-join")->apply("LINK(LIST(NULL), 1, _1 == _2)"));
  EXPECT_TRUE(find_rewrite("pairwise-join")->apply("LINK(LIST(1), 1, _1 == _2)"));
}

}  // namespace
}  // namespace selfuzz::gen
