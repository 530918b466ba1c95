#include "gen/sql/programs.h"

#include <gmock/gmock.h>

#include <set>

#include "model/directives.h"
#include "model/parser.h"
#include "model/session.h"

namespace selfuzz::gen::sql {
namespace {

void collect_calls(const model::Node& node, std::set<std::string>& names) {
  if (node.kind == model::NodeKind::call) names.insert(node.text);
  for (const model::Node& child : node.children) collect_calls(child, names);
}

TEST(SqlPrograms, FollowFromSeedBlockAndDialect) {
  EXPECT_EQ(generate_block(1, 2, {}), generate_block(1, 2, {}));
  EXPECT_NE(generate_block(1, 2, {}), generate_block(1, 3, {}));
  EXPECT_NE(generate_block(1, 2, {}), generate_block(2, 1, {}));
}

TEST(SqlPrograms, CompileAndCallEveryBuiltinThatSomeDialectSpells) {
  std::set<std::string> called;
  for (uint64_t block = 0; block < 200; ++block) {
    const Target target{.dialect = kDialects[block % 4], .stock = block % 5 == 0};
    for (const std::string& program : generate_block(1, block, target)) {
      const model::Directives directives = model::split_directives(program);
      ASSERT_EQ(parse_target(directives.sql).dialect, target.dialect);
      ASSERT_EQ(directives.setup.has_value(), !target.stock);
      const auto tree = model::parse(directives.source);
      ASSERT_TRUE(tree) << program;
      collect_calls(*tree, called);
    }
  }
  EXPECT_THAT(
      called,
      testing::IsSupersetOf(
          {"LEN",        "SUBSTR",  "UPPER",     "LOWER",         "TRIM",          "LTRIM",
           "RTRIM",      "ABS",     "CANON",     "CEIL",          "FLOOR",         "POWER",
           "LEFT",       "RIGHT",   "FIND",      "REPLACE",       "BACKWARDS",     "REPEAT",
           "PADL",       "PADR",    "CHAR",      "CODE",          "SIGN",          "TRUNC",
           "ROUND",      "MIN",     "MAX",       "ISNUM",         "BLEN",          "TO_UTF8",
           "FROM_UTF8",  "TO_HEX",  "FROM_HEX",  "ENCODE_BASE64", "DECODE_BASE64", "CRC32",
           "RMATCH",     "RFIND",   "IS_NULL",   "IS_NOT_NULL",   "COALESCE",      "IS_BLANK",
           "IS_PRESENT", "IF",      "COND",      "ANY",           "ALL",           "SUM",
           "COUNT",      "HAS",     "JOIN",      "FILTER",        "MAP",           "SORT",
           "SORT_DESC",  "SORT_BY", "TOP",       "TOP_BY",        "TAKE",          "DROP",
           "BUCKET",     "LINK",    "LINK_LEFT", "SELECT_COLS",   "DISTINCT",      "DEDUPE"}));
}

TEST(SqlPrograms, TablesAreDirty) {
  std::string dumps;
  for (uint64_t block = 0; block < 100; ++block) {
    model::Session session;
    const auto setup = model::split_directives(generate_block(1, block, {})[0]).setup;
    ASSERT_TRUE(session.run(*setup, 100'000).value) << *setup;
    dumps += dump(session.variables());
  }
  for (const char* dirt : {R"("n"=-)", R"("s"=t"a ")", R"("s"=t"A")", "😀", R"("s"=t"10")",
                           R"("e"=t"9223372036854775807")"}) {
    EXPECT_TRUE(dumps.contains(dirt)) << dirt;
  }
}

TEST(SqlTarget, RefusesUnknownWords) {
  EXPECT_EQ(directive_of(parse_target("mysql  strict\r")), "mysql strict");
  EXPECT_THROW(parse_target("oracle"), std::runtime_error);
  EXPECT_THROW(parse_target(""), std::runtime_error);
  EXPECT_THROW(parse_target("sqlite lax"), std::runtime_error);
}

}  // namespace
}  // namespace selfuzz::gen::sql
