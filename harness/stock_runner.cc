#include "harness/stock_runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "corpus/formats.h"
#include "corpus/text.h"
#include "harness/failure.h"

namespace selfuzz::harness {
namespace {

constexpr std::string_view kBatchFile = "batch.selc", kCoverageFile = "coverage";
// Ends each batch. It shows that the output is whole, and spares the real programs the last place,
// where runners disagree about the final newline.
constexpr std::string_view kSentinel = "end of batch";

void write_batch(const std::filesystem::path& path, std::span<const Job> jobs) {
  std::ofstream file(path, std::ios::binary);
  for (const Job& job : jobs) file << "### \n" << job.request->source << "\n\n";
  file << "### \n\"" << kSentinel << "\"\n";
  if (!file.flush()) throw std::runtime_error(fmt::format("cannot write {}", path.string()));
}

// What adapters/native_coverage.h left. Hit counts add up over a batch, so only edges count.
std::vector<uint32_t> take_coverage(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return {};
  const std::string counters = corpus::read_file(path);
  std::filesystem::remove(path);
  std::vector<uint32_t> features;
  for (uint32_t edge = 0; edge < counters.size(); ++edge)
    if (counters[edge] != 0) features.push_back(edge * 8);
  return features;
}

}  // namespace

StockRunner::StockRunner(Launch how) : Transport(std::move(how)) {
  launch().info.kinds = {RequestKind::run, RequestKind::show};
  Attempt trial = attempt({}, kStartLimits);
  // A first start may compile the host, and so says little about the next.
  if (!trial.failure && trial.busy_seconds > 1) trial = attempt({}, kStartLimits);
  if (trial.failure) {
    cannot_run(fmt::format("a trial batch gave {}", trial.failure->line),
               command_for(RequestKind::run), trial.failure->diagnostics);
  }
  start_seconds_ = trial.busy_seconds;
  launch().info.reports_coverage = !trial.coverage.empty();
  keep_new_features(trial.coverage);
}

bool StockRunner::can_carry(const Request& request) const {
  return corpus::fits_selc(request.source);
}

void StockRunner::answer(std::span<const Job> jobs, const RunOptions& options) {
  const bool one_by_one = options.alone || (options.all_coverage && info().reports_coverage);
  for (const RequestKind kind : info().kinds) {
    std::vector<Job> batch;
    std::ranges::copy_if(jobs, std::back_inserter(batch),
                         [&](const Job& job) { return job.request->kind == kind; });
    const size_t step = one_by_one ? 1 : batch.size();
    for (size_t first = 0; first < batch.size(); first += step)
      settle(std::span(batch).subspan(first, step), options, /*searching=*/false);
  }
}

Command StockRunner::command_for(RequestKind kind) {
  Command command = launch().command;
  if (kind == RequestKind::show) command.arguments.emplace_back("--show");
  command.arguments.push_back(folder_.path() / kBatchFile);
  command.environment.push_back("SELFUZZ_COVERAGE=" + (folder_.path() / kCoverageFile).string());
  return command;
}

StockRunner::Attempt StockRunner::attempt(std::span<const Job> jobs, const Limits& limits) {
  write_batch(folder_.path() / kBatchFile, jobs);
  const RequestKind kind = jobs.empty() ? RequestKind::run : jobs.front().request->kind;
  const Completion done = run_to_completion(command_for(kind), {}, limits);
  Attempt result{.coverage = take_coverage(folder_.path() / kCoverageFile),
                 .busy_seconds = std::max(done.exit.cpu_seconds, done.watched_seconds)};
  if (!done.ok() || sanitizer_report(done.errors)) {
    result.failure = failure_of(done);
  } else if (std::cmp_not_equal(std::ranges::count(done.output, '\n'), jobs.size() + 1)) {
    result.failure = garbled_output(done.output, done.errors);
  } else if (const auto lines = corpus::split(done.output, '\n');
             !lines[jobs.size()].contains(kSentinel)) {
    result.failure = garbled_output(done.output, done.errors);
  } else {
    result.lines.assign(lines.begin(), lines.begin() + jobs.size());
  }
  return result;
}

Limits StockRunner::batch_limits(std::span<const Job> jobs, const RunOptions& options,
                                 bool searching) const {
  double allowed = 0;
  for (const Job& job : jobs) allowed += allowance(*job.request);
  Limits limits = limits_for(allowed, options);
  // Only a program on its own is ever blamed, so a search can afford to be hasty: a false alarm
  // costs one more split.
  if (searching && jobs.size() > 1) {
    limits.seconds = 0.1 + (allowed / 8);
    limits.output_bytes /= 16;
    limits.memory_bytes /= 4;
  }
  limits.seconds += 1.5 * start_seconds_;
  return limits;
}

std::optional<Status> StockRunner::settle(std::span<const Job> jobs, const RunOptions& options,
                                          bool searching) {
  Attempt result = attempt(jobs, batch_limits(jobs, options, searching));
  if (!result.failure) {
    for (size_t index = 0; index < jobs.size(); ++index)
      *jobs[index].answer = {Status::answered, std::move(result.lines[index])};
    attribute_coverage(jobs, std::move(result.coverage), options);
    return std::nullopt;
  }
  const Status status = result.failure->status;
  if (jobs.size() == 1) {
    *jobs.front().answer = std::move(*result.failure);
  } else {
    search(jobs, options, status);
  }
  return status;
}

void StockRunner::search(std::span<const Job> jobs, const RunOptions& options, Status failure) {
  // A part that hangs costs more than one that passes, so then fewer rounds are worth more starts.
  const bool fails_slowly = failure == Status::hung || failure == Status::out_of_memory;
  const size_t parts = fails_slowly && start_seconds_ < 0.1 ? 4 : 2;
  const size_t step = (jobs.size() + parts - 1) / parts;
  bool found = false;
  for (; jobs.size() > step; jobs = jobs.subspan(step))
    found = settle(jobs.first(step), options, fails_slowly || failure == Status::flooded) || found;
  // If the others passed, the last part holds the fault, and need not be run whole.
  if (found || jobs.size() == 1) {
    settle(jobs, options, fails_slowly || failure == Status::flooded);
  } else {
    search(jobs, options, failure);
  }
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
