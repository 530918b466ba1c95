#include "corpus/terminal.h"

#include <gtest/gtest.h>

#include <memory>

namespace selfuzz::corpus {
namespace {

TEST(Terminal, NothingCanMoveTheCursorOrHide) {
  EXPECT_EQ(printable("\x1b[2Jż\n\xC2\x9B\xE2\x80\xAE\xFF"), R"(\u{1B}[2Jż\n\u{9B}\u{202E}\xFF)");
}

TEST(Terminal, LongTextIsCutBetweenCharacters) {
  std::string text;
  for (int count = 0; count < 100; ++count) text += "€";
  EXPECT_EQ(abbreviated(text, 12), "€€ …288 bytes… €€");
}

TEST(Terminal, AShellReadsAQuotedWordBack) {
  const std::string word = "it's $(echo no) `echo no` \\ \"*\"\n~";
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> shell(
      popen(("printf %s " + shell_quote(word)).c_str(), "r"), pclose);
  std::string echoed(100, '\0');
  echoed.resize(std::fread(echoed.data(), 1, echoed.size(), shell.get()));
  EXPECT_EQ(echoed, word);
  EXPECT_EQ(shell_quote("out/a.json"), "out/a.json");
}

}  // namespace
}  // namespace selfuzz::corpus
