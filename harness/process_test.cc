#include "harness/process.h"

#include <gmock/gmock.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <future>
#include <thread>

#include "harness/packages.h"

namespace selfuzz::harness {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Command shell(const std::string& script) { return {{"sh", "-c", script}}; }

// A process that nobody has reaped yet counts as gone.
bool dies_soon(pid_t pid) {
  for (int tries = 0; tries < 3000; ++tries) {
    std::string stat;
    std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), stat);
    if (stat.empty() || stat.contains(") Z ")) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

pid_t start_grandchild(Process& shell_wrapper) {
  while (!shell_wrapper.output().ends_with('\n')) shell_wrapper.pump();
  return std::stoi(shell_wrapper.output());
}

constexpr const char* kStubbornWrapper = "trap '' TERM HUP IO; sleep 100 & echo $!; wait";

TEST(Process, ReportsOutputErrorsAndStatus) {
  const Completion done =
      run_to_completion({.arguments = {"sh", "-c", "echo $HOME $PWD; echo oops >&2; exit 3"},
                         .folder = "/usr",
                         .environment = {"HOME=elsewhere"}});
  EXPECT_EQ(done.output, "elsewhere /usr\n");
  EXPECT_EQ(done.errors, "oops\n");
  EXPECT_EQ(done.ending(), "exit 3");
  EXPECT_EQ(run_to_completion(shell("kill -SEGV $$")).ending(), "SIGSEGV");
}

TEST(Process, NamesWhatItCannotRun) {
  EXPECT_THAT([] { output_of({{"no-such-program"}}); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no-such-program is not on PATH")));
  EXPECT_THAT([] { output_of({{"/no/such/program"}}); },
              ThrowsMessage<std::runtime_error>(HasSubstr("No such file")));
  EXPECT_THAT([] { output_of(shell("echo $((6 * 7)) >&2; false")); },
              ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("$ sh -c '"), HasSubstr("| 42"))));
}

TEST(Process, MovesFullPipesBothWaysUnderSignalsOnSeveralThreads) {
  struct sigaction interrupt{};
  interrupt.sa_handler = [](int) {};
  sigaction(SIGALRM, &interrupt, nullptr);
  const itimerval often{{0, 500}, {0, 500}}, never{};
  setitimer(ITIMER_REAL, &often, nullptr);
  const auto echoes = [](char c) {
    const std::string input(3 << 20, c);
    return output_of({{"cat"}}, input) == input;
  };
  auto other = std::async(std::launch::async, echoes, 'a');
  EXPECT_TRUE(echoes('b'));
  EXPECT_TRUE(other.get());
  setitimer(ITIMER_REAL, &never, nullptr);
}

TEST(Process, SurvivesAChildThatReadsNothing) {
  EXPECT_TRUE(run_to_completion(shell("exec <&-; sleep 0.05"), std::string(1 << 20, 'x')).ok());
}

TEST(Process, BoundsWhatItCaptures) {
  EXPECT_EQ(run_to_completion({{"yes"}}, {}, {.output_bytes = 1 << 20}).overrun, Overrun::output);
  const Completion noisy = run_to_completion(shell("seq 300000 >&2"));
  EXPECT_LT(noisy.errors.size(), 200'000);
  EXPECT_TRUE(noisy.errors.ends_with("\n300000\n"));
}

TEST(Process, HoldsAWholeGroupToItsLimits) {
  const Limits brief{.seconds = 0.1};
  EXPECT_EQ(run_to_completion(shell("sleep 100; :"), {}, brief).overrun, Overrun::time);
  EXPECT_EQ(run_to_completion(shell("(while :; do :; done); :"), {}, brief).overrun, Overrun::time);
  const Command hog = shell(python_interpreter() +
                            " -c 'import time; x = b\"x\" * 99_000_000; time.sleep(100)'; :");
  EXPECT_EQ(run_to_completion(hog, {}, {.memory_bytes = 50'000'000}).overrun, Overrun::memory);
}

TEST(Process, DoesNotChargeForWaitingOnABusyCore) {
  const std::string core = std::to_string(sched_getcpu());
  const Process rival({{"taskset", "-c", core, "sh", "-c", "while :; do :; done"}});
  // It gets about a seventieth of the core, and so needs a second or so for these milliseconds.
  const Command starved{{"taskset", "-c", core, "nice", "-n", "19", "sh", "-c",
                         "i=0; while [ $i -lt 8000 ]; do i=$((i + 1)); done"}};
  EXPECT_TRUE(run_to_completion(starved, {}, {.seconds = 0.25}).ok());
}

TEST(Process, TakesItsGrandchildrenAlong) {
  pid_t grandchild = 0;
  {
    Process wrapper(shell(kStubbornWrapper));
    grandchild = start_grandchild(wrapper);
    EXPECT_EQ(kill(grandchild, 0), 0);
  }
  EXPECT_TRUE(dies_soon(grandchild));
  EXPECT_TRUE(dies_soon(std::stoi(output_of(shell("sleep 100 & echo $!")))));
}

TEST(Process, LeavesNothingBehindWhenWeAreKilled) {
  const Pipe report;
  const pid_t fuzzer = fork();
  if (fuzzer == 0) {
    Process wrapper(shell(kStubbornWrapper));
    const pid_t grandchild = start_grandchild(wrapper);
    std::ignore = write(report.writer.number(), &grandchild, sizeof grandchild);
    raise(SIGKILL);
  }
  pid_t grandchild = 0;
  ASSERT_GT(read(report.reader.number(), &grandchild, sizeof grandchild), 0);
  waitpid(fuzzer, nullptr, 0);
  EXPECT_TRUE(dies_soon(grandchild));
}

}  // namespace
}  // namespace selfuzz::harness
