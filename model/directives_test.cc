#include "model/directives.h"

#include <gtest/gtest.h>

namespace selfuzz::model {
namespace {

TEST(Directives, SplitAndJoin) {
  const std::string program = "#! setup A = 1\n#! observe\n#! rewrite pipe\n#! sql sqlite\nA\n";
  const Directives directives = split_directives(program);
  EXPECT_EQ(directives.setup, "A = 1");
  EXPECT_TRUE(directives.observe);
  EXPECT_EQ(directives.rewrite, "pipe");
  EXPECT_EQ(directives.sql, "sqlite");
  EXPECT_EQ(directives.source, "A\n");
  EXPECT_EQ(join_directives(directives), program);
}

TEST(Directives, AcceptCrLfAndNoFinalNewline) {
  const Directives directives = split_directives("#! rewrite pipe\r\n#! observe");
  EXPECT_EQ(directives.rewrite, "pipe");
  EXPECT_TRUE(directives.observe);
  EXPECT_EQ(directives.source, "");
}

TEST(Directives, AnythingElseIsAComment) {
  EXPECT_EQ(split_directives("#! other\n#! observe\n1").source, "#! other\n#! observe\n1");
  EXPECT_EQ(split_directives("#! setup 1\n#! setup 2\n3").source, "#! setup 2\n3");
}

}  // namespace
}  // namespace selfuzz::model
