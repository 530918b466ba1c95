#include "corpus/formats.h"

#include <gmock/gmock.h>

namespace selfuzz::corpus {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Selc, KeepsEveryByteOfEachProgram) {
  const std::vector<std::string> programs = {"", "1\n", "\n\n2", "a\r\nb\r", "###x", "\n"};
  EXPECT_EQ(parse_selc(format_selc(programs), "f"), programs);
}

TEST(Selc, ReadsFilesAsPeopleSaveThem) {
  EXPECT_THAT(parse_selc("\xEF\xBB\xBF\n### 1\n1\n### 2\n2", "f"), ElementsAre("1", "2"));
  EXPECT_THAT([] { parse_selc("### 1\r\n1\r\n", "f"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("f:1: CR line endings")));
  EXPECT_THAT([] { parse_selc("1 + 1\n", "f"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("f:1: text before the first record")));
}

TEST(Selc, DropsOneFinalNewlineOfARecordAsUpstreamsRunnersDo) {
  EXPECT_THAT(parse_selc("### a\n1 +\n### b\n2 +\n\n### c\n3 +\n\n\n### d\n\n4\n", "f"),
              ElementsAre("1 +", "2 +", "3 +\n", "\n4"));
}

TEST(Formats, NameTheLineThatIsNotUtf8) {
  for (const auto& [text, line] : {std::pair{"\xFF\xFE#", "f:1"}, {"\n\n\"\xE9\"", "f:3"}}) {
    const auto names_it =
        ThrowsMessage<std::runtime_error>(HasSubstr(std::string(line) + ": not UTF-8"));
    EXPECT_THAT([&] { parse_selc(text, "f"); }, names_it);
    EXPECT_THAT([&] { parse_selt(text, "f"); }, names_it);
    EXPECT_THAT([&] { parse_doc_examples(text, "f"); }, names_it);
  }
}

TEST(Selc, RefusesWhatItCannotCarry) {
  EXPECT_FALSE(fits_selc("1\n### 2"));
  EXPECT_FALSE(fits_selc("\"\xFF\""));
  EXPECT_THROW(format_selc(std::vector<std::string>{"### 1"}), std::runtime_error);
}

TEST(Selt, TrimsOnlyTheLanguagesOwnWhitespace) {
  const Case written{"a.b", "why", "A = 1",
                     "\xC2\xA0"
                     "A\r\n+ 1",
                     "num 2"};
  const auto cases = parse_selt("% header\n\n" + format_selt(written), "f");
  ASSERT_EQ(cases.size(), 1);
  EXPECT_EQ(cases[0].source, written.source);
  EXPECT_EQ(cases[0].setup, "A = 1");
  EXPECT_EQ(cases[0].expectation, "num 2");
  EXPECT_EQ(cases[0].line, 3);
  EXPECT_FALSE(fits_selt(" 1"));
  EXPECT_FALSE(fits_selt("1\n===\n2"));
}

TEST(Selt, NamesTheLineAndTheCause) {
  const auto fails = [](const char* text, const char* message) {
    EXPECT_THAT([&] { parse_selt(text, "f"); },
                ThrowsMessage<std::runtime_error>(HasSubstr(message)));
  };
  fails("### name: a\n--- source\n1\n===\n", "f:1: case a has no --- expect");
  fails("### a\n", "f:1: expected");
  fails("--- source\n", "f:1: a section outside a case");
  fails("### name: a\n--- sauce\n", "f:2: unknown section");
  fails("### name: a\r\n", "f:1: CR line endings");
  fails("% header\r### name: a\r", "f:1: CR line endings");
  fails("### name: a\n--- source\n1\n--- expect\nnum 1\n=== \n", "f:1: case a expects several");
}

TEST(Expectation, IsMetByItsOwnLineAlone) {
  const std::vector<std::string> lines = {
      R"(t"a\"\u0001")", R"(t"1")",      R"(t"1"{"2"=t"x"})", "b00ff", "-", "TRUE",
      R"(-{"1"=-})",     "!E_RANGE@1:4", "!E_RANGE@1:40"};
  for (const auto& line : lines) {
    for (const auto& other : lines)
      EXPECT_EQ(meets(other, expectation_of(line)), other == line) << line << other;
  }
  EXPECT_TRUE(meets("!E_RANGE@3:1", "error E_RANGE"));
  EXPECT_TRUE(meets(R"(t"ż")", R"(text "\u017c")"));
  EXPECT_FALSE(meets(R"(t"1.0")", "num 1"));
  EXPECT_THROW(meets("-", "nothing"), std::runtime_error);
}

TEST(DocExamples, ComeFromSelFencesAndTableRows) {
  const auto examples = parse_doc_examples(
      "```js\nx  => y\n```\n```sel\r\n# a  => b\n\"  => \"  => z\r\n\"\"  =>\n```\n| `F(x)` | "
      "`'a\\|b'  => a\\|b` |\n",
      "f");
  std::vector<std::string> seen;
  for (const auto& example : examples) seen.push_back(example.source + " is " + example.shown);
  EXPECT_THAT(seen, ElementsAre("\"  => \" is z", "\"\" is ", "'a|b' is a|b"));
}

TEST(DocExamples, FollowMarkdownsFencesAndLineEnds) {
  const std::pair<const char*, int> pages[] = {
      {"# Title\r\r```sel\r1  => 1\r```\r", 4},
      {"~~~sel\n1  => 1\n~~~\n2  => 2", 2},
      {"```` SEL title=\"a\"\n1  => 1\n````", 2},
      {"````md\n```sel\n2  => 2\n```\n````\n```sel\n1  => 1", 7},
      {"```a``` is a span\n```sel\n1  => 1", 3}};
  for (const auto& [page, line] : pages) {
    EXPECT_THAT(parse_doc_examples(page, "f"), ElementsAre(testing::FieldsAre("1", "1", line)))
        << page;
  }
}

}  // namespace
}  // namespace selfuzz::corpus
