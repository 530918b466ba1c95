#include "corpus/store.h"

#include <gmock/gmock.h>

#include "corpus/file.h"
#include "corpus/hash.h"

namespace selfuzz::corpus {
namespace {

using testing::ElementsAre;

TEST(Store, NamesAProgramByItsXxHash) {
  // The published XXH3 value for no input.
  EXPECT_EQ(hash_name(""), "2d06800538d394c2");
  const TemporaryFolder folder;
  const Store store(folder.path() / "new");
  EXPECT_TRUE(store.load().empty());
  EXPECT_TRUE(store.add("1"));
  EXPECT_FALSE(store.add("1"));
  EXPECT_EQ(read_file(store.folder() / (hash_name("1") + ".sel")), "1");
}

TEST(Store, SkipsADamagedFileAndReadsOneAddedByHand) {
  const TemporaryFolder folder;
  const Store store(folder.path());
  write_atomically(store.path_of("1 + 1"), "1 +");
  write_atomically(folder.path() / "mine.sel", "2");
  std::vector<std::string> damaged;
  EXPECT_THAT(store.load(&damaged), ElementsAre("2"));
  EXPECT_THAT(damaged, ElementsAre(testing::HasSubstr(hash_name("1 + 1"))));
  EXPECT_TRUE(store.add("1 + 1"));
  EXPECT_THAT(store.load(), ElementsAre("1 + 1", "2"));
}

}  // namespace
}  // namespace selfuzz::corpus
