#include "corpus/programs.h"

#include <gmock/gmock.h>

#include "corpus/file.h"
#include "corpus/hash.h"

namespace selfuzz::corpus {
namespace {

std::vector<std::string> texts_of(const std::vector<Program>& programs) {
  std::vector<std::string> texts;
  texts.reserve(programs.size());
  for (const Program& program : programs) texts.push_back(program.text);
  return texts;
}

TEST(Programs, ComeFromEveryFormatInAFolder) {
  const TemporaryFolder temporary;
  const auto& folder = temporary.path();
  write_atomically(folder / "a.sel", "1\n");
  write_atomically(folder / "b.SELC", "### 1\n2\n### 2\n3\n");
  write_atomically(folder / "c.md", "```sel\n4  => 4\n```\n");
  write_atomically(folder / "crash-0a1b", "5");
  write_atomically(folder / "d.png", "not SEL");
  write_atomically(folder / "e.selc", "no record");
  save_finding(folder / "findings", {.id = "x", .program = "6", .selt = "case"});
  std::vector<std::string> warnings;
  const auto programs = read_programs(folder, &warnings);
  EXPECT_THAT(texts_of(programs), testing::ElementsAre("1\n", "2", "3", "4", "5", "6"));
  EXPECT_EQ(programs.back().finding->id, "x");
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("e.selc:1")));
  EXPECT_THROW(read_programs(folder), std::runtime_error);
  EXPECT_THROW(read_programs(folder / "missing.sel"), std::runtime_error);
}

TEST(Programs, AWholeFileThatIsLikelyAMistakeGetsAWarning) {
  const TemporaryFolder folder;
  const auto warnings_for = [&](const std::string& name, std::string_view text) {
    write_atomically(folder.path() / name, text);
    std::vector<std::string> warnings;
    EXPECT_EQ(read_programs(folder.path() / name, &warnings).at(0).text, text);
    return warnings;
  };
  EXPECT_THAT(warnings_for("a.sel", "1\r\n"), testing::IsEmpty());
  EXPECT_THAT(warnings_for("crash-0a1b", "1"), testing::IsEmpty());
  EXPECT_THAT(warnings_for("b.sel", "\uFEFF"),
              testing::ElementsAre(testing::HasSubstr("byte-order mark")));
  EXPECT_THAT(warnings_for(hash_name("\uFEFF") + ".sel", "\uFEFF"), testing::IsEmpty());
  EXPECT_THAT(warnings_for("corpus.txt", "### 1\n1\n### 2\n2\n"),
              testing::ElementsAre(testing::HasSubstr("read as one program")));
}

TEST(Programs, OneOverTheLimitIsRefused) {
  const TemporaryFolder folder;
  const auto file = folder.path() / "huge.sel";
  write_atomically(file, "");
  std::filesystem::resize_file(file, kMaxProgramBytes + 1);
  EXPECT_THAT([&] { read_programs(file); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("over 64 MiB")));
}

TEST(Programs, ASetupOfSeveralLinesBecomesOneDirective) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "a.selt",
                   "### name: a\n--- setup\nA = '#{it''s}\nb'; # why\nB = \"\\\"#\n\"\n--- "
                   "source\nA\n--- expect\nnone\n===\n");
  EXPECT_EQ(read_programs(folder.path() / "a.selt").at(0).text,
            "#! setup A = \"#\\{it's\\}\\nb\";  B = \"\\\"#\\n\"\nA");
}

TEST(Programs, ACampaignWithinAFolderStandsForOneOfItsParts) {
  const TemporaryFolder folder;
  write_atomically(folder.path() / "monday/run.json", "{}");
  write_atomically(folder.path() / "monday/corpus/a.sel", "1");
  write_atomically(folder.path() / "monday/findings/b.sel", "2");
  for (const auto& [part, text] : {std::pair("corpus", "1"), std::pair("findings", "2")}) {
    const auto programs = read_programs(folder.path(), nullptr, part);
    ASSERT_EQ(programs.size(), 1);
    EXPECT_EQ(programs[0].text, text);
  }
}

}  // namespace
}  // namespace selfuzz::corpus
