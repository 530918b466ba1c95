#include "harness/roster_file.h"

#include "corpus/file.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

std::string flags_in(std::string_view text) {
  const corpus::TemporaryFolder folder;
  corpus::write_atomically(folder.path() / kRosterFileName, text);
  return read_roster_file(folder.path() / kRosterFileName).flags();
}

TEST(RosterFile, MeansWhatTheFlagsDo) {
  EXPECT_EQ(flags_in(""), "");
  EXPECT_EQ(flags_in("\uFEFFhost = ['python', 'js:sel']\r\nbatch = 'go=batch'\r\n"
                     "checkout = ['sel']\r\nno-model = true"),
            "--host python --host js:sel --batch 'go=batch' --checkout sel --no-model");
}

TEST(RosterFile, NamesTheLineAndCause) {
  EXPECT_THAT([] { flags_in("\nhosts = []"); }, fails_saying("toml:2:", "unknown key 'hosts'"));
  EXPECT_THAT([] { flags_in("host = [1]"); }, fails_saying("toml:1:", "list of strings"));
  EXPECT_THAT([] { flags_in("no-model = 1"); }, fails_saying("toml:1:", "true or false"));
  EXPECT_THAT([] { flags_in("\n\nhost = python"); }, fails_saying("toml:3:", "parsing"));
}

}  // namespace
}  // namespace selfuzz::harness
