#include "corpus/oracle_lines.h"

#include <gmock/gmock.h>

namespace selfuzz::corpus {
namespace {

std::string rewritten_oracle_lines(std::string_view text) {
  std::string written;
  try {
    for (const OracleLine& line : parse_oracle_lines(text, "f")) append_oracle_line(written, line);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return written;
}

TEST(OracleLines, ReadTheSameHoweverSaved) {
  const std::string clean = "/|1|0|THREW E_DIV_ZERO\nfloor|-1.5||-2\n";
  EXPECT_EQ(rewritten_oracle_lines(clean), clean);
  EXPECT_EQ(rewritten_oracle_lines("/|1|0|THREW E_DIV_ZERO\rfloor|-1.5||-2\r"), clean);
  EXPECT_EQ(rewritten_oracle_lines("\xEF\xBB\xBF/|1|0|THREW E_DIV_ZERO\r\n\r\nfloor | -1.5 | | -2"),
            clean);
}

TEST(OracleLines, NameTheLineAndCauseOfAMistake) {
  const std::pair<std::string, std::string> mistakes[] = {
      {"+|1|2", "expected the 4 fields op|a|b|want, found 3"},
      {"pow|1|2|1", "'pow' is not one of"},
      {"+|1,5|2|3", "'1,5' is not a number"},
      {"+|1||1", "'' is not a number"},
      {"round|1|2.0|1.00", "'2.0' is not a scale"},
      {"/|1|0|THREW", "'THREW' is not a number, or THREW and an error code"},
      {"\xFF\xFE+", "not UTF-8"},
  };
  for (const auto& [line, cause] : mistakes) {
    EXPECT_THAT(rewritten_oracle_lines("+|1|1|2\n\n" + line), testing::StartsWith("f:3: " + cause));
  }
  EXPECT_EQ(rewritten_oracle_lines("\n"), "f: no cases");
}

}  // namespace
}  // namespace selfuzz::corpus
