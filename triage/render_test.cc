#include "triage/render.h"

#include <gmock/gmock.h>

#include "corpus/text.h"

namespace selfuzz::triage {
namespace {

TEST(Render, MarksWhereLongAnswersFirstDiffer) {
  const std::string same = "t\"" + std::string(5'000, 'a') + "é";
  const std::string text =
      render_finding({.answers = {{"js", "", same + "X\""}, {"php", "", same + "Y\""}}}, {});
  const auto lines = corpus::split(text, '\n');
  EXPECT_THAT(lines[4], testing::HasSubstr("first difference, at byte 5005"));
  // The ellipsis and the accent take three bytes more than they take columns.
  EXPECT_EQ(lines[4].find('^'), lines[3].find('Y') - 3);
  EXPECT_LT(text.size(), 500);
}

TEST(Render, HostileTextStaysText) {
  const std::string hostile = "\x1b]0;x\x07";
  const corpus::Finding finding{.id = hostile,
                                .kind = hostile,
                                .program = hostile,
                                .history = {hostile},
                                .answers = {{hostile, "", hostile, hostile}},
                                .expected = hostile,
                                .evidence = {{hostile, hostile}},
                                .suspects = {hostile},
                                .reason = hostile,
                                .needs = {hostile},
                                .nearby = hostile,
                                .note = hostile,
                                .path = hostile};
  EXPECT_EQ(render_finding(finding, {}).find_first_of("\x1b\x07"), std::string::npos);
}

}  // namespace
}  // namespace selfuzz::triage
