#include "corpus/run_record.h"

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

namespace selfuzz::corpus {
namespace {

TEST(RunRecord, RefusesACountThatNoIntegerHolds) {
  const std::string written = format_run({.seed = 7, .seconds = 1.5});
  EXPECT_EQ(parse_run(written, "run.json").seconds, 1.5);
  for (const std::string number : {"1e30", "-2.5"}) {
    const std::string damaged =
        boost::replace_first_copy(written, R"("seed":7)", R"("seed":)" + number);
    EXPECT_THAT([&] { parse_run(damaged, "run.json"); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::MatchesRegex("run.json is not a run record: .* is out of range")));
  }
}

}  // namespace
}  // namespace selfuzz::corpus
