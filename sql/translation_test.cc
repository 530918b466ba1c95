#include "sql/translation.h"

#include <gtest/gtest.h>

namespace selfuzz::sql {
namespace {

TEST(Translation, DisagreementsAreNamedWithoutPositionsOrText) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {R"({"plan":{"kind":"a"}})", R"({"plan": {"kind": "a"}})", ""},
      {R"({"plan":{"error":"E_A@1:1"}})", R"({"plan":{"error":"E_A@1:2"}})", "refusal"},
      {R"({"plan":{"kind":"a"}})", R"({"plan":{"error":"E_A@1:2"}})", "refusal"},
      {R"({"plan":{"statement":{"params":["a"]}}})", R"({"plan":{"statement":{"params":[]}}})",
       "params"},
      {R"({"expression":{"caveats":["a"]}})", R"({"expression":{"caveats":[]}})", "caveats"},
      {"!E_A@1:1 || SELECT 1 || hybrid", "!E_A@1:1 || !E_B@1:1 || hybrid", "refusal"},
      {"a || b || !E_A@1:1 || hybrid", "-", "inline"},
  };
  for (const auto& [one, other, name] : cases) {
    const std::string found = disagreement_between(one, other);
    EXPECT_EQ(found.substr(found.find(' ') + 1), name) << one << " and " << other;
    EXPECT_EQ(found, disagreement_between(other, one));
  }
}

TEST(Translation, AMalformedLineIsNone) {
  for (const char* line : {"", "!HOST KeyError: 1", "[]", R"({"expression":1})"})
    EXPECT_FALSE(parse_translation(line)) << line;
}

}  // namespace
}  // namespace selfuzz::sql
