#include "bench/ruler/campaign.h"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <stdexcept>

#include "corpus/paths.h"
#include "corpus/text.h"
#include "harness/process.h"
#include "harness/roster.h"

namespace selfuzz::ruler {
namespace {

// Of a process and all its descendants, living or waited for. One that has just gone counts as 0.
double family_cpu_seconds(pid_t pid) {
  const std::filesystem::path process = fmt::format("/proc/{}", pid);
  std::string status;
  if (!std::getline(std::ifstream(process / "stat"), status)) return 0;
  // After the name come the state, ten more fields, then utime, stime, cutime and cstime.
  const auto fields = corpus::split(std::string_view(status).substr(status.rfind(')') + 2), ' ');
  double seconds = 0;
  for (const size_t field : {11, 12, 13, 14}) {
    seconds += std::stod(std::string(fields.at(field))) / ::sysconf(_SC_CLK_TCK);
  }
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(process / "task", gone), end; thread != end;
       thread.increment(gone)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) seconds += family_cpu_seconds(child);
  }
  return seconds;
}

}  // namespace

std::filesystem::path trace_campaign(const std::string& strategy, uint64_t seed, double seconds,
                                     const std::filesystem::path& out) {
  if (std::filesystem::exists(out)) throw std::runtime_error(out.string() + " already exists");
  // Installing and building the hosts is no part of a campaign's time.
  harness::Roster({}).restart();
  const harness::Command command{.arguments = {corpus::program_folder() / "selfuzz", "fuzz",
                                               "--jobs", "1", "--trace", "--strategy", strategy,
                                               "--seed", std::to_string(seed), "--time", "0",
                                               "--out", out}};
  // The campaign's own account starts after it has checked its hosts.
  constexpr double kStartSeconds = 0.3;
  harness::Process campaign(command);
  bool stopped = false;
  while (campaign.pump(std::chrono::milliseconds(200))) {
    if (stopped || family_cpu_seconds(campaign.pid()) < seconds + kStartSeconds) continue;
    ::kill(campaign.pid(), SIGINT);
    stopped = true;
  }
  const harness::Exit exit = campaign.stop();
  if (!stopped || exit.signal != 0 || exit.code > 1) {
    throw std::runtime_error(harness::describe_failure("the campaign ended with " + exit.text(),
                                                       command, campaign.errors()));
  }
  return out / "trace-0.jsonl";
}

}  // namespace selfuzz::ruler
