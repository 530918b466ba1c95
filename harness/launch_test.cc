#include "harness/launch.h"

#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

std::vector<std::string> names_for(const RosterOptions& options) {
  std::vector<std::string> names;
  for (const Launch& launch : plan_launches(options)) names.push_back(launch.info.name);
  return names;
}

TEST(Launch, GivesDistinctNames) {
  const std::string sources = "python:" + python_package().string();
  EXPECT_THAT(
      names_for({.hosts = {"python", sources, "mine=" + sources}, .batches = {"go=A=1 go"}}),
      testing::ElementsAre("python", "python-2", "mine", "go"));
  EXPECT_THAT(names_for({.hosts = {"python", "python=" + sources}}),
              testing::ElementsAre("python-2", "python"));
}

TEST(Launch, SaysWhatIsWrongWithAnOption) {
  const auto planning = [](const RosterOptions& options) {
    return [options] { plan_launches(options); };
  };
  EXPECT_THAT(planning({.hosts = {"go"}}), fails_saying("unknown host 'go'", "--batch"));
  EXPECT_THAT(planning({.hosts = {"js"}}), fails_saying("published js", "js:FOLDER"));
  EXPECT_THAT(planning({.hosts = {"python:/usr"}}), fails_saying("/usr", "sel/__init__.py"));
  EXPECT_THAT(planning({.hosts = {"rust@../0.1"}}), fails_saying("../0.1", "release number"));
  EXPECT_THAT(planning({.batches = {"./batch"}}), fails_saying("NAME=COMMAND", "./batch"));
  EXPECT_THAT(planning({.batches = {"go="}}), fails_saying("NAME=COMMAND", "'go='"));
  EXPECT_THAT(planning({.batches = {"a=x", "a=y"}}), fails_saying("'a'", "taken"));
  EXPECT_THAT(planning({.batches = {"model=x"}}), fails_saying("'model'", "taken"));
}

}  // namespace
}  // namespace selfuzz::harness
