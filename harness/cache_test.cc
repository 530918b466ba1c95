#include "harness/cache.h"

#include <atomic>
#include <future>
#include <thread>

#include "corpus/file.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

class EmptyCache : public testing::Test {
 protected:
  void SetUp() override {
    if (const char* chosen = std::getenv("SELFUZZ_CACHE")) usual_ = chosen;
    setenv("SELFUZZ_CACHE", folder_.path().c_str(), 1);
  }
  void TearDown() override { setenv("SELFUZZ_CACHE", usual_.c_str(), 1); }

  static std::string entry(const std::string& text, bool refresh = false) {
    const auto fill = [&](const std::filesystem::path& folder) {
      corpus::write_atomically(folder / "file", text);
      if (text == "broken") throw std::runtime_error("no network");
    };
    return corpus::read_file(cached_folder("entry", fill, refresh) / "file");
  }

 private:
  corpus::TemporaryFolder folder_;
  std::string usual_;
};

TEST_F(EmptyCache, KeepsOnlyWholeEntries) {
  EXPECT_THROW(entry("broken"), std::runtime_error);
  EXPECT_EQ(entry("first"), "first");
  EXPECT_EQ(entry("broken"), "first");
  EXPECT_THROW(entry("broken", /*refresh=*/true), std::runtime_error);
  EXPECT_EQ(entry("second"), "first");
  EXPECT_EQ(entry("third", /*refresh=*/true), "third");
}

TEST_F(EmptyCache, FillsOnceForRivals) {
  std::atomic<int> fills = 0;
  const auto want = [&] {
    cached_folder("entry", [&](const std::filesystem::path&) {
      ++fills;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    });
  };
  auto rival = std::async(std::launch::async, want);
  want();
  rival.get();
  EXPECT_EQ(fills, 1);
}

TEST_F(EmptyCache, HasNoSourceArchive) { EXPECT_EQ(cached_source_archive(), std::nullopt); }

}  // namespace
}  // namespace selfuzz::harness
