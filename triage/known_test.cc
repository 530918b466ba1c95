#include "triage/known.h"

#include <gmock/gmock.h>

#include <set>

#include "corpus/file.h"

namespace selfuzz::triage {
namespace {

Known entry_with(std::string program) {
  return {"1a",
          "crash",
          {{"rust", "0.10.4"}, {"c++", ""}},
          "!CRASH SIGSEGV",
          {"A|B", "regex \\b"},
          std::move(program),
          "a \"note\""};
}

TEST(Known, SurvivesItsFileWithAnyProgram) {
  for (const std::string& program :
       {std::string("RMATCH('\\d', \"a\")\r\n\t"), std::string("\"\0\x7F\xC2\x85\"", 6),
        std::string(5'000, '-') + "1", std::string(50, '(') + "«", std::string(R"("\")")}) {
    const std::string toml = format_known(entry_with(program));
    EXPECT_THAT(parse_known(toml, "f"), testing::ElementsAre(entry_with(program))) << toml;
    EXPECT_LT(toml.size(), 300);
  }
}

TEST(Known, AppendingKeepsWhatPeopleWrote) {
  const corpus::TemporaryFolder folder;
  const auto file = folder.path() / "known.toml";
  const std::string written = "\xEF\xBB\xBF# ours\r\nformat = 1";
  corpus::write_atomically(file, written);
  const std::vector entries = {entry_with("1"), entry_with("2")};
  EXPECT_EQ(append_known(file, entries), 1);
  EXPECT_EQ(append_known(file, entries), 0);
  EXPECT_THAT(corpus::read_file(file), testing::StartsWith(written));
  EXPECT_EQ(read_known(file).size(), 1);
}

TEST(Known, AMistakeIsNamedWithItsLine) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"[[finding]]\nid = 'a'\nneed = []", "f:3: a finding has no field \"need\""},
      {"[[finding]]\nid = 'a'", "f:1: a finding must have"},
      {"[[finding]]\nid = '../a'", "f:2: id names a file"},
      {"[[finding]]\nhosts = { rust = 0.10 }", "f:2: a version must be text"},
      {"[[findings]]", "f:1: expected [[finding]]"},
      {"[finding]", "f:1: write each finding as [[finding]]"},
      {"[[finding]]\nid = 'a'\nhosts = { a = '' }\nsymptom = 'x'\nprogram = '1'\npumped = '2'",
       "f:1: a finding has a program or a pumped one"},
      {"format = '1'", "f:1: format must be a whole number"},
      {"format = 2", "f:1: this selfuzz reads format 1"},
      {"\n= 1", "f:2: "}};
  for (const auto& [toml, message] : mistakes) {
    EXPECT_THAT([&] { parse_known(toml, "f"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(message)));
  }
}

TEST(Known, EachShippedEntryIsTiedToVersions) {
  std::set<std::string> ids;
  for (const Known& known : read_known(shipped_known_file())) {
    EXPECT_TRUE(ids.insert(known.id).second) << known.id;
    for (const auto& [host, version] : known.hosts) EXPECT_NE(version, "") << known.id;
  }
}

}  // namespace
}  // namespace selfuzz::triage
