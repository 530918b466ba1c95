#include "harness/stock_runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "corpus/formats.h"
#include "corpus/text.h"
#include "harness/failure.h"
#include "harness/instrumentation.h"

namespace selfuzz::harness {
namespace {

constexpr std::string_view kBatchFile = "batch.selc", kCoverageFile = "coverage";
// A native runner starts in a quarter of this, and node in twice as long.
constexpr double kQuickStartSeconds = 0.04;
// Ends each batch. It shows that the output is whole, and spares the real programs the last place,
// where runners disagree about the final newline.
constexpr std::string_view kSentinel = "end of batch";

void write_batch(const std::filesystem::path& path, std::span<const Job> jobs) {
  std::ofstream file(path, std::ios::binary);
  for (const Job& job : jobs) file << "### \n" << job.request->source << "\n\n";
  file << "### \n\"" << kSentinel << "\"\n";
  if (!file.flush()) throw std::runtime_error(fmt::format("cannot write {}", path.string()));
}

}  // namespace

StockRunner::StockRunner(Launch how) : Transport(std::move(how)) {
  launch().info.kinds = {RequestKind::run, RequestKind::show};
  Attempt trial = attempt({}, kStartLimits);
  // A first start may compile the host, and so says little about the next.
  if (!trial.failure && trial.busy_seconds > 1) trial = attempt({}, kStartLimits);
  if (trial.failure) {
    const bool garbled = trial.failure->status == Status::garbled;
    cannot_run(garbled ? "it does not print one line for each program"
                       : "a trial batch gave " + trial.failure->line,
               command_for(RequestKind::run), trial.failure->diagnostics);
  }
  start_seconds_ = trial.busy_seconds;
  launch().info.takes_small_batches = start_seconds_ < kQuickStartSeconds;
  launch().info.reports_coverage = !trial.coverage.empty();
  keep_new_features(trial.coverage);
}

void StockRunner::answer(std::span<const Job> jobs, const RunOptions& options) {
  const bool one_by_one = options.alone || (options.all_coverage && info().reports_coverage);
  for (const RequestKind kind : info().kinds) {
    std::vector<Job> batch;
    std::ranges::copy_if(jobs, std::back_inserter(batch),
                         [&](const Job& job) { return job.request->kind == kind; });
    const size_t step = one_by_one ? 1 : batch.size();
    for (size_t first = 0; first < batch.size(); first += step)
      settle(std::span(batch).subspan(first, step), options, /*hasty=*/false);
  }
}

Command StockRunner::command_for(RequestKind kind) {
  Command command = launch().command;
  if (kind == RequestKind::show) command.arguments.emplace_back("--show");
  command.arguments.push_back(folder_.path() / kBatchFile);
  ask_for_coverage(command, folder_.path() / kCoverageFile);
  return command;
}

StockRunner::Attempt StockRunner::attempt(std::span<const Job> jobs, const Limits& limits) {
  write_batch(folder_.path() / kBatchFile, jobs);
  const RequestKind kind = jobs.empty() ? RequestKind::run : jobs.front().request->kind;
  const Completion done = run_to_completion(command_for(kind), {}, limits);
  Attempt result{.coverage = take_coverage(folder_.path() / kCoverageFile),
                 .busy_seconds = std::max(done.exit.cpu_seconds, done.watched_seconds)};
  // The count comes first, since a flood of newlines would be costly to split.
  const bool has_all_lines = std::cmp_equal(std::ranges::count(done.output, '\n'), jobs.size() + 1);
  const auto lines = corpus::split(has_all_lines ? std::string_view(done.output) : "", '\n');
  if (!done.ok() || sanitizer_report(done.errors)) {
    result.failure = failure_of(done);
  } else if (!has_all_lines || !lines[jobs.size()].contains(kSentinel)) {
    result.failure = garbled_output(done.output, done.errors);
  } else {
    result.lines.assign(lines.begin(), lines.begin() + jobs.size());
  }
  return result;
}

double StockRunner::batch_allowance(std::span<const Job> jobs) const {
  double sum = 0;
  for (const Job& job : jobs) sum += allowance(*job.request);
  return sum;
}

Limits StockRunner::batch_limits(std::span<const Job> jobs, const RunOptions& options,
                                 bool hasty) const {
  const double allowed = batch_allowance(jobs);
  Limits limits = limits_for(allowed, options);
  // Only a program on its own is ever blamed, so a batch gets little more than its usual time: a
  // false alarm costs one more split.
  if (jobs.size() > 1) {
    const double usual = allowed * usual_share_;
    limits.seconds = std::min(limits.seconds, hasty ? 0.05 + (2 * usual) : 0.6 + (3 * usual));
    if (hasty) limits.output_bytes /= 16;
  }
  limits.seconds += 1.25 * start_seconds_;
  return limits;
}

bool StockRunner::settle(std::span<const Job> jobs, const RunOptions& options, bool hasty) {
  Attempt result = attempt(jobs, batch_limits(jobs, options, hasty));
  if (result.failure) {
    if (jobs.size() == 1) {
      *jobs.front().answer = std::move(*result.failure);
    } else {
      search(jobs, options, /*hasty=*/result.failure->status != Status::crashed &&
                                result.failure->status != Status::garbled);
    }
    return false;
  }
  const double seconds = std::max(0.0, result.busy_seconds - start_seconds_);
  const double allowed = batch_allowance(jobs);
  for (size_t index = 0; index < jobs.size(); ++index) {
    *jobs[index].answer = {.status = Status::answered,
                           .line = std::move(result.lines[index]),
                           .seconds = seconds * allowance(*jobs[index].request) / allowed};
  }
  // A running mean, in which a batch weighs as much as its allowance.
  constexpr double kRememberedSeconds = 5;
  usual_share_ = ((usual_share_ * kRememberedSeconds) + seconds) / (kRememberedSeconds + allowed);
  attribute_coverage(jobs, std::move(result.coverage), options);
  return true;
}

void StockRunner::search(std::span<const Job> jobs, const RunOptions& options, bool hasty) {
  // Where waiting for a part to fail costs more than starting one, smaller parts fail less often.
  const size_t parts = hasty && start_seconds_ < 0.05 ? 4 : 2;
  while (jobs.size() > 1) {
    const auto part = jobs.first((jobs.size() + parts - 1) / parts);
    jobs = jobs.subspan(part.size());
    // While parts pass, the rest is known to fail, and need not be run whole.
    if (!settle(part, options, hasty)) break;
  }
  settle(jobs, options, hasty);
}

void StockRunner::attribute_coverage(std::span<const Job> jobs, std::vector<uint32_t> coverage,
                                     const RunOptions& options) {
  if (jobs.size() == 1) {
    if (!options.all_coverage) keep_new_features(coverage);
    jobs.front().answer->new_coverage = std::move(coverage);
    return;
  }
  const auto is_new = [&](uint32_t feature) { return is_new_feature(feature); };
  for (const auto half : {jobs.first(jobs.size() / 2), jobs.subspan(jobs.size() / 2)}) {
    if (std::ranges::none_of(coverage, is_new)) return;
    attribute_coverage(half, attempt(half, batch_limits(half, options, false)).coverage, options);
  }
  // What is left takes several programs to reach, and is not worth looking for again.
  keep_new_features(coverage);
}

}  // namespace selfuzz::harness
