// The lanes that only a checkout has, on a small one whose hosts are both upstream's Python
// runners.
#include <fmt/core.h>

#include "cli/check_testing.h"
#include "corpus/file.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

class CheckCheckout : public testing::Test {
 protected:
  CheckCheckout() {
    write("tools/impls.sh", fmt::format(R"(SEL_IMPLS="${{SEL_IMPLS:-go cpp js-bundle}}"
available_impls() {{ echo "${{SEL_IMPLS/js-bundle/}}"; }}
missing_impls() {{ [[ $SEL_IMPLS != *js-bundle* ]] || echo js-bundle; }}
impl_batch() {{ shift; {} "$@"; }}
impl_conformance() {{ shift; {} "$@"; }}
impl_api() {{ cat "$1/api"; }}
impl_e2e() {{ cat "$1/e2e"; }}
impl_unit() {{ bash "$1/unit"; }}
)",
                                        upstream_runner("batch"), upstream_runner("conformance")));
    for (const char* file : {"go/api", "go/e2e", "go/unit", "cpp/api", "cpp/e2e", "cpp/unit",
                             "tools/check-sql-map.sh", "tools/check-sql-docs.sh"})
      write(file, "true\n");
    write("cpp/Makefile", "asan:\n\ttrue\n");
    write("package.json", R"({"version": "0.10.4"})");
    write("pyproject.toml", "[project]\nversion = '0.10.4'\n");
    write("lisp/sel-lang.asd", "(defsystem \"sel-lang\"\n  :version \"0.10.4\")");
  }

  void write(const std::string& name, std::string_view text) const {
    corpus::write_atomically(folder_.path() / name, text);
  }

  CheckRun check_lanes(std::vector<std::string> lanes,
                       std::vector<std::string> environment = {}) const {
    lanes.insert(lanes.end(), {"--checkout", folder_.path()});
    return check_with(std::move(lanes), std::move(environment));
  }

 private:
  corpus::TemporaryFolder folder_;
};

TEST_F(CheckCheckout, EachLaneFailsOnItsOwnFault) {
  struct Fault {
    std::string lane, host, file, text, message;
  };
  const Fault faults[] = {{"builds", "checkout", "dist/sel.mjs", "", "stale"},
                          {"own-api", "cpp", "cpp/api", "false\n", "but on go it is"},
                          {"own-e2e", "go", "go/e2e", "", "it printed nothing"},
                          {"unit", "go", "go/unit", "echo broken unit; exit 3", "broken unit"},
                          {"sql-map", "checkout", "tools/check-sql-map.sh", "exit 4", "exit 4"},
                          {"sql-docs", "checkout", "tools/check-sql-docs.sh", "exit 5", "exit 5"},
                          {"asan", "cpp", "cpp/Makefile", "asan:\n\texit 6\n", "Error 6"},
                          {"version", "checkout", "lisp/sel-lang.asd", ":version \"0.10.3\"",
                           "sel-lang.asd declares 0.10.3"}};
  std::vector<std::string> lanes;
  for (const Fault& fault : faults) lanes.push_back(fault.lane);
  const CheckRun sound = check_lanes(lanes);
  EXPECT_EQ(sound.status, 0) << sound.printed;
  EXPECT_THAT(sound.printed, HasSubstr("js-bundle, which is not built"));

  for (const Fault& fault : faults) write(fault.file, fault.text);
  const CheckRun broken = check_lanes(lanes);
  EXPECT_EQ(broken.status, 1);
  for (const Fault& fault : faults) {
    EXPECT_EQ(broken.count(fault.lane, fault.host, "failed"), 1) << fault.lane;
    EXPECT_THAT(broken.printed, HasSubstr(fault.message));
  }
}

TEST_F(CheckCheckout, SaysWhatANarrowedRosterLeavesOut) {
  const CheckRun run = check_lanes({"builds", "own-api"}, {"SEL_IMPLS=go"});
  EXPECT_THAT(run.printed, HasSubstr("cpp, because of SEL_IMPLS"));
  EXPECT_EQ(run.count("own-api", "go", "passed"), 0);
}

TEST_F(CheckCheckout, UsesItsOwnRunnerForACaseThatABatchCannotCarry) {
  write(
      "conformance/own.selt",
      "### name: right\n--- setup\nB = 1\n--- source\n# nothing\n--- expect\nerror E_SYNTAX\n===\n"
      "### name: wrong\n--- setup\nB = 1\n--- source\n# nothing\n--- expect\nnum 1\n===\n");
  const CheckRun run = check_lanes({"conformance"}, {"SEL_IMPLS=go"});
  EXPECT_EQ(run.count("conformance", "go", "passed"), 1) << run.printed;
  EXPECT_THAT(run.printed, HasSubstr("FAIL conformance on go: wrong"));
}

}  // namespace
}  // namespace selfuzz::cli
