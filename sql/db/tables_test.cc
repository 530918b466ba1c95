#include "sql/db/tables.h"

#include <gmock/gmock.h>

#include "gen/sql/values.h"
#include "sql/cells.h"
#include "sql/db/setup.h"
#include "sql/db/throwaway.h"

namespace selfuzz::sql {
namespace {

TEST(Placeholders, AreNumberedOutsideQuotesOnly) {
  EXPECT_EQ(number_placeholders(R"(? 'a''?"' ? "?'" ?)"), R"($1 'a''?"' $2 "?'" $3)");
}

class RealDatabase : public testing::TestWithParam<Dialect> {
 protected:
  std::unique_ptr<Database> connect() {
    if (GetParam() == Dialect::sqlite) return open_sqlite();
    if (!server_) address_ = server_.emplace(GetParam()).wait_until_ready().value();
    return GetParam() == Dialect::postgresql ? open_postgresql(address_) : open_mysql(address_);
  }

 private:
  std::optional<ThrowawayServer> server_;
  Address address_;
};

TEST_P(RealDatabase, GivesBackDirtyRowsInlineAndPrepared) {
  Tables tables(connect(), GetParam());
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string setup = gen::sql::generate_tables(random);
    const auto& read_back = tables.load(setup);
    ASSERT_TRUE(read_back) << read_back.error();
    const model::Value given = rows_of_setup(setup)->child(0);
    const model::Value& held = read_back->child(0);
    ASSERT_EQ(held.size(), given.size());
    for (size_t row = 0; row < given.size(); ++row) {
      for (size_t column = 0; column < given.child(row).size(); ++column) {
        if (GetParam() == Dialect::sqlite && given.child(row).key(column) == "e") continue;
        EXPECT_LE(gap_between(given.child(row).child(column), held.child(row).child(column)),
                  Gap::scale)
            << setup;
      }
    }
    const auto prepared =
        tables.database().query({"SELECT * FROM t WHERE 'é' = ? ORDER BY id", {"é"}});
    EXPECT_EQ(dump(prepared.value()), dump(held));
  }
}

TEST_P(RealDatabase, AQueryCannotWriteAndOthersCannotSeeTheTables) {
  Tables tables(connect(), GetParam());
  ASSERT_TRUE(tables.load(R"(T = LIST(RECORD("n", 0)))"));
  for (const char* text : {"DROP TABLE t", "SELECT 1; DELETE FROM t", "CREATE TABLE x (a INTEGER)"})
    EXPECT_FALSE(tables.database().query({text})) << text;
  EXPECT_EQ(tables.database().query({"SELECT * FROM t"}).value().size(), 1);
  EXPECT_FALSE(connect()->query({"SELECT * FROM t"}));
}

INSTANTIATE_TEST_SUITE_P(, RealDatabase,
                         testing::Values(Dialect::sqlite, Dialect::postgresql, Dialect::mariadb),
                         [](const auto& info) { return std::string(name_of(info.param)); });

}  // namespace
}  // namespace selfuzz::sql
