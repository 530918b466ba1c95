#include <gmock/gmock.h>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/formats.h"
#include "corpus/store.h"

namespace selfuzz::cli {
namespace {

class CorpusCommand : public testing::Test {
 protected:
  std::string succeed(const std::vector<std::string>& arguments) {
    const auto result = run_selfuzz(arguments, folder_.path());
    EXPECT_EQ(result.exit.code, 0) << result.errors;
    errors_ = result.errors;
    return result.output;
  }
  void write(const char* name, std::string_view text) {
    corpus::write_atomically(folder_.path() / name, text);
  }
  std::vector<std::string> stored(const char* name) {
    return corpus::Store(folder_.path() / name).load();
  }

  corpus::TemporaryFolder folder_;
  std::string errors_;
};

TEST_F(CorpusCommand, ImportsEachFormatOnceAndExportsIt) {
  write("in/a.sel", "1");
  write("in/b.selc", "### x\n1\n### y\n2 +\n2\n");
  write("in/c.selt", "### name: c\n--- setup\nA = 3\n--- source\nA\n--- expect\nnum 3\n===\n");
  write("in/d.md", "```sel\n40 + 2  => 42\n```\n");
  write("in/e.sel", "\xFF");
  write("in/f.selc", "no record\n");
  EXPECT_THAT(succeed({"corpus", "import", "all", "in"}), testing::HasSubstr("Added 5 of 5"));
  EXPECT_THAT(errors_, testing::HasSubstr("f.selc:1"));
  EXPECT_THAT(succeed({"corpus", "import", "all", "in"}), testing::HasSubstr("Added 0 of 5"));
  EXPECT_THAT(corpus::parse_selc(succeed({"corpus", "export", "all"}), "export"),
              testing::ElementsAre("1", "2 +\n2", "40 + 2", "#! setup A = 3\nA"));
  EXPECT_THAT(errors_, testing::HasSubstr("left out 1"));
}

TEST_F(CorpusCommand, MergesOnlyWhatAddsCoverage) {
  write("first.selc", "### \nLEN(\"ab\")\n");
  write("second.selc", "### \nLEN(\"cd\")\n### \nUPPER(\"cd\")\n");
  succeed({"corpus", "import", "all", "first.selc"});
  succeed({"corpus", "merge", "--model-only", "all", "second.selc"});
  EXPECT_THAT(stored("all"), testing::UnorderedElementsAre("LEN(\"ab\")", "UPPER(\"cd\")"));
}

TEST_F(CorpusCommand, MinimisingLosesNoCoverageOfTheModelOrAHost) {
  write("many.selc", succeed({"gen", "--seed", "1", "--count", "500"}));
  for (const char* name : {"both", "model"}) succeed({"corpus", "import", name, "many.selc"});
  write("both/mine.sel", stored("both").front() + " ");
  const size_t before = stored("both").size();
  succeed({"corpus", "minimise", "both", "--host", "rust"});
  succeed({"corpus", "minimise", "model", "--model-only"});
  EXPECT_LT(stored("both").size(), before);
  EXPECT_TRUE(std::filesystem::exists(folder_.path() / "both/mine.sel"));

  const auto merged = [&](const char* name) {
    return succeed({"corpus", "merge", name, "many.selc", "--host", "rust"});
  };
  EXPECT_THAT(merged("both"), testing::StartsWith("Added 0 of"));
  EXPECT_THAT(merged("model"), testing::Not(testing::StartsWith("Added 0 of")));
}

TEST_F(CorpusCommand, NamesAMissingPathAndChangesNothing) {
  write("a.sel", "1");
  for (const auto& arguments : std::vector<std::vector<std::string>>{
           {"corpus", "import", "all", "a.sel", "missing"}, {"corpus", "minimise", "missing"}}) {
    const auto result = run_selfuzz(arguments, folder_.path());
    EXPECT_EQ(result.exit.code, 2);
    EXPECT_THAT(result.errors, testing::HasSubstr("missing"));
  }
  EXPECT_THAT(stored("all"), testing::IsEmpty());
}

}  // namespace
}  // namespace selfuzz::cli
