#include <gmock/gmock.h>

#include <algorithm>

#include "cli/testing.h"
#include "corpus/file.h"
#include "harness/packages.h"
#include "harness/planted_host.h"

namespace selfuzz::cli {
namespace {

using testing::HasSubstr;

class DecimalCommand : public testing::Test {
 protected:
  harness::Completion check_file(std::string_view lines) {
    corpus::write_atomically(folder_.path() / "cases", lines);
    return run_selfuzz({"decimal", "--cases", "cases", "--host", "python"}, folder_.path());
  }

  // A checkout of one host, with the runners of upstream's source archive.
  harness::Completion check_checkout(const std::string& impl_decimal) {
    const std::string runners =
        harness::python_interpreter() + " " + (harness::source_archive() / "python/bin").string();
    corpus::write_atomically(folder_.path() / "tools/impls.sh",
                             "RUNNERS='" + runners + "'\n" +
                                 "available_impls() { echo python; }\nmissing_impls() { :; }\n"
                                 "impl_batch() { shift; $RUNNERS/batch.py \"$@\"; }\n"
                                 "impl_decimal() { " +
                                 impl_decimal + "; }\n");
    return run_selfuzz({"decimal", "--count", "39", "--checkout", folder_.path()});
  }

  corpus::TemporaryFolder folder_;
};

TEST_F(DecimalCommand, PassesThePinnedHosts) {
  const auto done = run_selfuzz({"decimal", "--count", "200"});
  EXPECT_EQ(done.exit.code, 0) << done.output << done.errors;
  EXPECT_THAT(done.output, HasSubstr("200 cases, 800 programs on python, rust: 0 mismatches"));
  EXPECT_THAT(done.output, HasSubstr(" word-boundary"));
}

TEST_F(DecimalCommand, ReportsAPlantedFaultAsJson) {
  const harness::PlantedHost host({{"decimal.py", "make(a.neg, divmod", "make(b.neg, divmod"}});
  const auto done =
      run_selfuzz({"decimal", "--count", "100", "--json", "--host", host.host_option()});
  EXPECT_EQ(done.exit.code, 1) << done.errors;
  EXPECT_THAT(done.output, HasSubstr(R"("symptom": "wrong sign")"));
}

TEST_F(DecimalCommand, EmitsTheSameLinesForASeed) {
  const auto emitted = [](const char* seed) {
    return run_selfuzz({"decimal", "--emit", "--count", "40000", "--seed", seed}).output;
  };
  const std::string lines = emitted("5");
  EXPECT_EQ(std::ranges::count(lines, '\n'), 40'000);
  EXPECT_TRUE(lines == emitted("5"));
  EXPECT_FALSE(lines == emitted("6"));
}

TEST_F(DecimalCommand, ReadsWhatItEmits) {
  const auto done = check_file(run_selfuzz({"decimal", "--emit", "--count", "100"}).output);
  EXPECT_EQ(done.exit.code, 0) << done.output << done.errors;
  EXPECT_THAT(done.output, HasSubstr("100 cases, 400 programs"));
}

TEST_F(DecimalCommand, BlamesAFileForItsWrongAnswer) {
  const auto done = check_file("+|1|1|2\n*|1.5|2|3\n");
  EXPECT_EQ(done.exit.code, 1);
  EXPECT_THAT(done.output, HasSubstr("line 2: *|1.5|2\n  got   3\n  want  3.0\n"));
  EXPECT_THAT(done.output, HasSubstr("1 mismatches"));
}

TEST_F(DecimalCommand, RefusesAMalformedLine) {
  const auto done = check_file("+|1|1|2\n+|1|x|2\n");
  EXPECT_EQ(done.exit.code, 2);
  EXPECT_THAT(done.errors, HasSubstr("cases:2: 'x' is not a number"));
}

TEST_F(DecimalCommand, RunsACheckoutsOwnChecker) {
  const auto done = check_checkout("$RUNNERS/check-decimal.py \"$2\"");
  EXPECT_EQ(done.exit.code, 0) << done.output << done.errors;
  EXPECT_THAT(done.output, HasSubstr("impl_decimal python: ok"));
}

TEST_F(DecimalCommand, ReadsACheckerThatPadsItsName) {
  const auto done = check_checkout("$RUNNERS/check-decimal.py \"$2\" | sed 's/: /:  /'");
  EXPECT_EQ(done.exit.code, 0) << done.output << done.errors;
}

TEST_F(DecimalCommand, FailsACheckerThatSkipsCases) {
  const auto done = check_checkout("$RUNNERS/check-decimal.py <(head -3 \"$2\")");
  EXPECT_EQ(done.exit.code, 1) << done.errors;
  EXPECT_THAT(done.output, HasSubstr("impl_decimal python: FAILED"));
}

}  // namespace
}  // namespace selfuzz::cli
