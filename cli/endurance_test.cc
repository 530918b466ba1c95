// A campaign's folder under kills, rivals, failing writes and damage.
#include <gmock/gmock.h>

#include <csignal>
#include <set>
#include <thread>

#include "cli/testing.h"
#include "corpus/file.h"
#include "corpus/finding.h"
#include "corpus/store.h"
#include "decimal/random.h"
#include "harness/planted_host.h"

namespace selfuzz::cli {
namespace {

class Endurance : public testing::Test {
 protected:
  std::filesystem::path out() const { return folder_.path() / "out"; }

  harness::Command campaign(int seed, const char* limit, const char* jobs = "1") const {
    return selfuzz_command({"fuzz", "--seed", std::to_string(seed), limit, "--jobs", jobs, "--out",
                            "out", "--host", planted_.host_option()},
                           folder_.path());
  }

  // Also checks that no file is damaged.
  std::set<std::string> recorded() const {
    std::vector<std::string> damaged;
    std::set<std::string> ids;
    for (const auto& finding : corpus::load_findings(out() / "findings", &damaged))
      ids.insert(finding.id);
    corpus::Store(out() / "corpus").load(&damaged);
    EXPECT_THAT(damaged, testing::IsEmpty());
    return ids;
  }

  std::set<std::string> record_some() const {
    const auto result = harness::run_to_completion(campaign(1, "--runs=300"));
    EXPECT_EQ(result.exit.code, 1) << result.output << result.errors;
    EXPECT_THAT(recorded(), testing::Not(testing::IsEmpty()));
    return recorded();
  }

  // Workers and hosts inherit the campaign's working folder.
  size_t processes_at_work() const {
    size_t count = 0;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
      std::error_code gone;
      count += equivalent(process.path() / "cwd", folder_.path(), gone) ? 1 : 0;
    }
    return count;
  }

  bool processes_end() const {
    for (int tries = 0; tries < 600 && processes_at_work() > 0; ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return processes_at_work() == 0;
  }

  harness::PlantedHost planted_{{{"builtins/text.py", "a.text(0)[::-1]", "a.text(0)"},
                                 {"builtins/text.py", "s.upper() if up", "s if up"}}};
  corpus::TemporaryFolder folder_;
};

// --gtest_repeat=10 --gtest_shuffle makes this fifty different kills.
TEST_F(Endurance, KillsLoseNoFindingAndLeaveNoProcess) {
  std::set<std::string> before = record_some();
  Random random(testing::UnitTest::GetInstance()->random_seed());
  for (int kill = 0; kill < 5; ++kill) {
    harness::Process process(campaign(static_cast<int>(random.below(1000)), "--time=0", "2"));
    std::this_thread::sleep_for(std::chrono::milliseconds(random.between(1, 2000)));
    EXPECT_GT(processes_at_work(), 0);
    // Not its group: the workers must notice for themselves.
    ::kill(process.pid(), SIGKILL);
    EXPECT_TRUE(processes_end());
    const std::set<std::string> after = recorded();
    EXPECT_THAT(after, testing::IsSupersetOf(before));
    before = after;
  }
  const auto draft = out() / "corpus/.0123456789abcdef.sel.77";
  corpus::write_atomically(draft, "1");
  last_write_time(draft, last_write_time(draft) - std::chrono::hours(2));
  EXPECT_THAT(record_some(), testing::IsSupersetOf(before));
  EXPECT_FALSE(exists(draft));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(out()), {}), 3)
      << "only corpus, findings and run.json stay";
}

TEST_F(Endurance, TwoCampaignsShareAFolder) {
  harness::Process first(campaign(1, "--runs=300")), second(campaign(2, "--runs=300"));
  for (harness::Process* process : {&first, &second}) {
    while (process->pump()) {
    }
    EXPECT_EQ(process->stop().code, 1) << process->errors();
  }
  const std::string printed = first.output() + second.output();
  EXPECT_THAT(recorded(), testing::Not(testing::IsEmpty()));
  for (const std::string& id : recorded()) EXPECT_THAT(printed, testing::HasSubstr(id));
}

TEST_F(Endurance, AFailingWriteIsNamedAndLosesNothing) {
  const std::set<std::string> before = record_some();
  harness::Command limited = campaign(2, "--runs=300");
  limited.arguments.insert(limited.arguments.begin(),
                           {"sh", "-c", R"(trap '' XFSZ; ulimit -f 0; exec "$@")", "sh"});
  const auto result = harness::run_to_completion(limited);
  EXPECT_EQ(result.exit.code, 2);
  EXPECT_THAT(result.errors, testing::ContainsRegex("cannot write out/.*: File too large"));
  EXPECT_EQ(recorded(), before);
}

TEST_F(Endurance, DamagedFilesAreNamedAndPassedOver) {
  const std::vector<std::string> names = {"findings/cut.json", "corpus/0123456789abcdef.sel"};
  for (const std::string& name : names) corpus::write_atomically(out() / name, R"({"format)");
  corpus::write_atomically(out() / "run.json", "{");
  const auto result = harness::run_to_completion(campaign(1, "--runs=300"));
  EXPECT_EQ(result.exit.code, 1) << result.errors;
  for (const std::string& name : names)
    EXPECT_THAT(result.output + result.errors, testing::HasSubstr(name));
}

}  // namespace
}  // namespace selfuzz::cli
