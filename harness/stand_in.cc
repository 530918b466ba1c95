#include "harness/stand_in.h"

#include <stdexcept>

#include "harness/runtimes.h"

namespace selfuzz::harness {
namespace {

constexpr size_t kFirstChecks = 4'000;
// With the slowest runner to start, checks then take a twentieth of the time.
constexpr size_t kCheckInterval = 20'000;
// A program this slow may run the runner's whole batch out of time.
constexpr double kSlowSeconds = 0.3;
// Whether a longer program overflows a stack depends on the frames below it.
constexpr size_t kLongestAlike = 1'000;

}  // namespace

std::unique_ptr<StandIn> StandIn::start(const Launch& stock) try {
  // A compiled host starts at once, and our adapter would mean building it again.
  if (stock.checkout.empty() || stock.info.persistent || !is_interpreted(stock.info.name))
    return nullptr;
  return std::make_unique<StandIn>(
      start_host(launch_adapter(stock.info.name + ":" + stock.checkout.string())));
} catch (const std::runtime_error&) {
  return nullptr;
}

void StandIn::run(Transport& runner, std::vector<Job> jobs, const RunOptions& options) {
  if (!adapter_ || options.alone) return runner.run(std::move(jobs), options);
  // It could take more than the runner that must confirm its answers.
  std::erase_if(jobs, [&](const Job& job) { return !runner.info().can_take(*job.request); });
  adapter_->run(jobs, options);
  if (options.provisional) return;
  unchecked_in_a_row_ += jobs.size();
  if (is_check_due()) check(runner, std::move(jobs), options);
}

void StandIn::restart() {
  if (adapter_) adapter_->restart();
}

bool StandIn::is_check_due() const {
  return checked_ < kFirstChecks || unchecked_in_a_row_ > kCheckInterval;
}

void StandIn::check(Transport& runner, std::vector<Job> jobs, const RunOptions& options) {
  std::erase_if(jobs, [](const Job& job) {
    return job.answer->status != Status::answered || job.answer->seconds > kSlowSeconds;
  });
  std::vector<Answer> answers(jobs.size());
  std::vector<Job> copies;
  copies.reserve(jobs.size());
  for (size_t at = 0; at < jobs.size(); ++at) copies.push_back({jobs[at].request, &answers[at]});
  runner.run(std::move(copies), options);
  checked_ += jobs.size();
  unchecked_in_a_row_ = 0;
  for (size_t at = 0; at < jobs.size(); ++at) {
    Answer& answer = *jobs[at].answer;
    const bool both_broke =
        answer.line.starts_with("!HOST") && answers[at].line.starts_with("!HOST");
    if (both_broke || answer.line == answers[at].line) continue;
    answer = std::move(answers[at]);
    if (jobs[at].request->source.size() <= kLongestAlike) adapter_.reset();
  }
}

}  // namespace selfuzz::harness
