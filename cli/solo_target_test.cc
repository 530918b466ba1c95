// selfuzz_fuzzer, moved away from the build as a fuzzing service moves it.
#include <gmock/gmock.h>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/text.h"
#include "harness/planted_host.h"

namespace selfuzz::cli {
namespace {

class MovedTarget : public testing::Test {
 protected:
  MovedTarget() {
    std::filesystem::copy(corpus::program_folder() / "selfuzz_fuzzer", home());
    std::filesystem::create_directory_symlink(corpus::program_folder() / "share", home() / "share");
    corpus::write_atomically(home() / "selfuzz.toml", "host = 'python:$OUT'");
  }

  const std::filesystem::path& home() const { return planted_.folder(); }

  harness::Completion run(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), home() / "selfuzz_fuzzer");
    return harness::run_to_completion({.arguments = arguments, .folder = work_.path()});
  }

  // Empty if the program passes.
  std::string assertion_for(std::string_view program) {
    corpus::write_atomically(work_.path() / "input", program);
    const auto result = run({"input"});
    for (const std::string_view line : corpus::split(result.errors, '\n')) {
      if (line.starts_with("Assertion failure: FuzzerHash=") && !result.ok())
        return std::string(line);
    }
    EXPECT_TRUE(result.ok()) << result.errors;
    return "";
  }

  harness::PlantedHost planted_{{{"builtins/text.py", "a.text(0)[::-1]", "a.text(0)[::-1][:3]"},
                                 {"builtins/text.py", "s.upper() if up", "s.shout() if up"}}};
  corpus::TemporaryFolder work_;
};

TEST_F(MovedTarget, EachFaultHasOneAssertionOfItsOwn) {
  const std::string backwards = assertion_for(R"(BACKWARDS("abcd"))");
  const std::string upper = assertion_for(R"(UPPER("abcd"))");
  EXPECT_NE(backwards, "");
  EXPECT_NE(upper, "");
  EXPECT_NE(backwards, upper);
  EXPECT_EQ(assertion_for(R"(A = "rules " & 17; LIST(1, BACKWARDS(A)))"), backwards);
  EXPECT_EQ(assertion_for(R"(BACKWARDS("abc"))"), "");
}

TEST_F(MovedTarget, AKnownFaultDoesNotStopIt) {
  corpus::write_atomically(home() / "fault.sel", R"(BACKWARDS("abcd"))");
  run_selfuzz({"replay", "--host", "python:.", "--remember", "selfuzz-known.toml", "fault.sel"},
              home());
  EXPECT_EQ(assertion_for(R"(LIST(BACKWARDS("other text")))"), "");
  EXPECT_NE(assertion_for(R"(UPPER("abcd"))"), "");
}

TEST_F(MovedTarget, FuzzingLeavesAnArtifactThatReproduces) {
  EXPECT_FALSE(run({"-seed=1", "-runs=20000", "-exact_artifact_path=found"}).ok());
  EXPECT_NE(assertion_for(corpus::read_file(work_.path() / "found")), "");
}

TEST_F(MovedTarget, AHostThatCannotRunIsAnErrorAndNoCrash) {
  corpus::write_atomically(home() / "selfuzz.toml", "host = 'python:$OUT/nowhere'");
  const auto result = run({"-runs=1"});
  EXPECT_EQ(result.exit.code, 2);
  EXPECT_THAT(result.errors, testing::HasSubstr((home() / "nowhere").string()));
  EXPECT_TRUE(std::filesystem::is_empty(work_.path()));
}

}  // namespace
}  // namespace selfuzz::cli
