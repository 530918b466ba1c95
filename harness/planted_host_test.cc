#include "harness/planted_host.h"

#include "harness/testing.h"

namespace selfuzz::harness {
namespace {

TEST(PlantedHost, AnEditOfTheSameSizeChangesTheCopyAlone) {
  const PlantedHost planted(
      {{"__init__.py", "Program(source, parse(source))", "Program(source, parse('TRUE'))"}});
  Roster roster({.hosts = {"python", planted.host_option()}});
  const auto answers = roster.run(requests_of({"FALSE"}));
  EXPECT_EQ(answers[0][0].line, "FALSE");
  EXPECT_EQ(answers[0][1].line, "TRUE");
}

TEST(PlantedHost, RefusesAnEditThatDoesNotApply) {
  const auto planting = [](const HostEdit& edit) { return [edit] { PlantedHost({edit}); }; };
  EXPECT_THAT(planting({"eval.py", "no such text", ""}), fails_saying("is not in", "eval.py"));
  EXPECT_THAT(planting({"eval.py", "return", ""}), fails_saying("more than once", "eval.py"));
  EXPECT_THAT(planting({"eval.py", "return", "", 0}), fails_saying("offset", "eval.py"));
}

}  // namespace
}  // namespace selfuzz::harness
