#include <gmock/gmock.h>

#include "cli/testing.h"
#include "triage/testing.h"

namespace selfuzz::cli {
namespace {

TEST(ReduceCommand, PrintsTheSmallestProgramAlone) {
  const corpus::TemporaryFolder folder;
  const harness::PlantedHost host(triage::five_faults());
  const auto reduce = [&](std::string_view program) {
    corpus::write_atomically(folder.path() / "a.sel", program);
    return run_selfuzz({"reduce", "--host", host.host_option(), "a.sel"}, folder.path());
  };
  const auto reduced = reduce(
      "#! setup names = (\"Ann \", \"Bob\")\r\nnames .> MAP(n, LTRIM(n)) .> JOIN(\"-\")\r\n");
  EXPECT_EQ(reduced.exit.code, 0) << reduced.errors;
  EXPECT_EQ(reduced.output, "LTRIM(\"a \")");
  const auto healthy = reduce("1 + 1");
  EXPECT_EQ(healthy.exit.code, 2);
  EXPECT_THAT(healthy.errors, testing::HasSubstr("shows no fault"));
}

}  // namespace
}  // namespace selfuzz::cli
