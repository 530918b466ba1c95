#include "corpus/file.h"
#include "harness/instrumentation.h"
#include "harness/process.h"
#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

using testing::ElementsAre;

TEST(StockRunner, CarriesEveryEndingAsAnAdapterDoes) {
  Roster roster({.hosts = {"rust"}, .batches = {"stock=" + stock_python()}});
  auto requests = requests_of({"1 +", "1 +\n", "1 +\n\n", "1 +\r", "\n\n)", "",
                               "\"\u2028\u0085\x7f\"", "###", "\uFEFF1", "1 +\r\n"});
  requests.push_back({.kind = RequestKind::show, .source = "\"a\""});
  const auto answers = roster.run(requests);
  EXPECT_EQ(lines_of(answers, 1), lines_of(answers, 0));
  EXPECT_EQ(answers[2][1].line, "!E_SYNTAX@3:1");
}

TEST(StockRunner, PinsAFailureInFewStarts) {
  const corpus::TemporaryFolder folder;
  const auto starts = folder.path() / "starts";
  Roster roster({.batches = {fmt::format(
                     "fake=run() {{ echo >> {}; ! grep -q crash $1 && grep '^[^#]' $1; }}; run",
                     starts.string())}});
  std::vector<std::string> sources(1024, "fine");
  sources[700] = "crash";
  std::filesystem::remove(starts);
  auto lines = lines_of(roster.run(requests_of(sources)));
  sources[700] = "!CRASH exit 1";
  EXPECT_EQ(lines, sources);
  EXPECT_LE(std::filesystem::file_size(starts), 21);
}

TEST(StockRunner, PinsCoverageAndSanitizerReportsOfANativeRunner) {
  constexpr std::string_view kRunner = R"(
    #include <stdio.h>
    #include <stdlib.h>
    int main(int argc, char** argv) {
      char line[99], *small = malloc(1);
      FILE* batch = fopen(argv[1], "r");
      while (fgets(line, sizeof line, batch)) {
        if (line[0] == '#' || line[0] == '\n') continue;
        if (line[0] == 'r') line[0] = 'R';
        if (line[0] == 'h') small[argc] = 0;
        if (line[0] == 'u') argc += 2147483647;
        fputs(line, stdout);
      }
      free(small);
    })";
  const corpus::TemporaryFolder folder;
  const auto runner = folder.path() / "runner";
  output_of({{"sh", "-c",
              fmt::format("clang-19 -fuse-ld=lld {} {} -x c -o {} -", kCoverageFlags,
                          kSanitizerFlags, runner.string())}},
            kRunner);
  Roster roster({.batches = {"native=" + runner.string()}});
  EXPECT_TRUE(roster.hosts()[0].reports_coverage);

  std::vector<size_t> features;
  for (const Answers& answers : roster.run(requests_of({"1", "2", "3", "rare", "rare", "6"})))
    features.push_back(answers[0].new_coverage.size());
  EXPECT_THAT(features, ElementsAre(0, 0, 0, testing::Gt(0), 0, 0));
  EXPECT_THAT(lines_of(roster.run(requests_of({"1", "heap", "undefined"}), {.patience = 10})),
              ElementsAre("1", "!CRASH AddressSanitizer heap-buffer-overflow",
                          "!CRASH UndefinedBehaviorSanitizer undefined-behavior"));
}

}  // namespace
}  // namespace selfuzz::harness
