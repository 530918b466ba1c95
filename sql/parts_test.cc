#include "sql/parts.h"

#include <gmock/gmock.h>

#include <set>

#include "decimal/random.h"
#include "gen/sql/programs.h"
#include "model/directives.h"
#include "model/parser.h"

namespace selfuzz::sql {
namespace {

std::vector<std::string> parts_of_source(std::string_view source) {
  const auto program = model::parse(source);
  return program ? parts_of(*program, false) : std::vector<std::string>();
}

TEST(Parts, OfAnAggregateHaveNoBinder) {
  EXPECT_THAT(parts_of_source(R"(ANY(U, I, I["q"] > N))"), testing::ElementsAre("Q > N"));
  EXPECT_THAT(parts_of_source("ALL(TEXTS, I, ISNUM(I))"),
              testing::ElementsAre("ISNUM(S)", "ISNUM(W)"));
}

TEST(Parts, OfAPipelineStartWithItsPrefix) {
  EXPECT_THAT(parts_of_source(R"(T .> TAKE(2) .> FILTER(_["n"] > 1))"),
              testing::ElementsAre("T .> TAKE(2)", "N > 1",
                                   R"(T .> TAKE(2) .> MAP(RECORD("a1", _["n"] > 1)))",
                                   R"(T .> FILTER(_["n"] > 1))"));
}

TEST(Parts, SpellAProgramMorePlainlyFirst) {
  EXPECT_THAT(parts_of_source("A = T .> TAKE(2); B = A .> DROP(1); B .> SORT"),
              testing::ElementsAre("T .> TAKE(2) .> DROP(1) .> SORT()"));
  EXPECT_THAT(parts_of_source(R"(T .> SORT_BY(ROW, ROW["n"], "DESC"))"),
              testing::ElementsAre(R"(T .> SORT_BY(_["n"], "DESC"))"));
}

TEST(Parts, OfPartsComeToAnEnd) {
  Random random(1);
  for (uint64_t block = 0; block < 40; ++block) {
    for (const std::string& program : gen::sql::generate_block(1, block, {})) {
      std::vector<std::string> parts{model::split_directives(program).source};
      for (std::set<std::string> met; !parts.empty();) {
        const std::string part = random.pick(parts);
        ASSERT_TRUE(met.insert(part).second && met.size() < 50) << part;
        parts = parts_of_source(part);
      }
    }
  }
}

}  // namespace
}  // namespace selfuzz::sql
