#include "sql/db/address.h"

#include <gmock/gmock.h>

namespace selfuzz::sql {
namespace {

using gen::sql::Dialect;

TEST(Address, ReadsPdoSpelling) {
  EXPECT_EQ(
      parse_dsn("pgsql:host=/run/a port=1;dbname=b;\r\n", Dialect::postgresql, "X").settings,
      (std::map<std::string, std::string>{{"host", "/run/a"}, {"port", "1"}, {"dbname", "b"}}));
  EXPECT_EQ(parse_dsn("mysql:unix_socket=/a b", Dialect::mariadb, "X").get("unix_socket"), "/a b");
}

TEST(Address, NoMessageHoldsThePassword) {
  for (const char* dsn : {"postgres://me:hunter2@h/db", "pgsql:password=a hunter2",
                          "pgsql://me:hunter2@h/db?a=b", "mysql:password=hunter2"}) {
    EXPECT_THAT([&] { parse_dsn(dsn, Dialect::postgresql, "THE_DSN"); },
                testing::ThrowsMessage<std::runtime_error>(testing::AllOf(
                    testing::HasSubstr("THE_DSN"), testing::Not(testing::HasSubstr("hunter2")))));
  }
  EXPECT_EQ(parse_dsn("pgsql:password=hunter2", Dialect::postgresql, "X").redact("no hunter2\n"),
            "no ***");
}

}  // namespace
}  // namespace selfuzz::sql
