#include "harness/protocol.h"

#include <gmock/gmock.h>

namespace selfuzz::harness {
namespace {

TEST(Protocol, WritesARequest) {
  EXPECT_EQ(format_request(7, {.source = "é", .setup = "A = 1"}, false), "7 run new 2 5 0\néA = 1");
  EXPECT_EQ(format_request(0, {.kind = RequestKind::translate, .options = "{}"}, true),
            "0 translate all 0 -1 2\n{}");
}

TEST(Protocol, ReadsOnlyTheExpectedAnswer) {
  const auto answer = parse_answer("7 1500,8,17  two words", 7);
  ASSERT_TRUE(answer);
  EXPECT_EQ(answer->line, " two words");
  EXPECT_DOUBLE_EQ(answer->seconds, 0.0015);
  EXPECT_THAT(answer->new_coverage, testing::ElementsAre(8, 17));
  for (const char* line : {"", "6 0 x", "7 x", "7 0", "7 0, x", "7 -1 x", "7 0,99999999999 x"})
    EXPECT_FALSE(parse_answer(line, 7)) << line;
}

TEST(Protocol, AGreetingMustOfferRun) {
  EXPECT_THAT(parse_greeting("selfuzz 1\t\trun teleport\t")->info.kinds,
              testing::ElementsAre(RequestKind::run));
  EXPECT_FALSE(parse_greeting("selfuzz 1\t\tshow\t"));
  EXPECT_FALSE(parse_greeting("selfuzz 2\t\trun\t"));
}

}  // namespace
}  // namespace selfuzz::harness
