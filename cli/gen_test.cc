#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/testing.h"
#include "corpus/formats.h"

namespace selfuzz::cli {
namespace {

TEST(GenCommand, PrintsTheSameCorpusForASeed) {
  const auto first = run_selfuzz({"gen", "--seed", "7", "--count", "500"});
  EXPECT_EQ(corpus::parse_selc(first.output, "output").size(), 500);
  EXPECT_EQ(first.output, run_selfuzz({"gen", "--seed", "7", "--count", "500"}).output);
  EXPECT_NE(first.output, run_selfuzz({"gen", "--seed", "8", "--count", "500"}).output);
}

TEST(GenCommand, ListsTheFamiliesWhenOneIsUnknown) {
  const auto result = run_selfuzz({"gen", "--family", "nope"});
  EXPECT_EQ(result.exit.code, 2);
  EXPECT_THAT(result.errors, testing::HasSubstr("joins"));
}

}  // namespace
}  // namespace selfuzz::cli
