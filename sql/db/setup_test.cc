#include "sql/db/setup.h"

#include <gmock/gmock.h>

namespace selfuzz::sql {
namespace {

TEST(Setup, MustFitTheSchema) {
  const std::pair<const char*, const char*> cases[] = {
      {R"(T = LIST(RECORD("n", "x")))", "row 1 of T has a value that does not fit the column n"},
      {R"(T = LIST(RECORD("n", 1.5)))", "column n"},
      {R"(U = LIST(RECORD("f", 1)))", "column f"},
      {R"(T = LIST(RECORD("nn", 1)))", R"("nn", which is no column)"},
      {R"(T = LIST(RECORD("id", 1)))", "position"},
      {"T = LIST(1)", "not a record"},
      {"T = 1", "not a list"},
      {R"(T = MAP(SPLIT(REPEAT(",", 64), ","), RECORD()))", "64 rows"},
      {"ROWS = 1", "assigns ROWS"},
      {"T = 1 / 0", "E_DIV_ZERO"},
  };
  for (const auto& [setup, cause] : cases) {
    const auto rows = rows_of_setup(setup);
    ASSERT_FALSE(rows) << setup;
    EXPECT_THAT(rows.error(), testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace selfuzz::sql
