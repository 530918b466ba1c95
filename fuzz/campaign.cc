#include "fuzz/campaign.h"

#include <fmt/chrono.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "corpus/file.h"
#include "corpus/paths.h"
#include "corpus/programs.h"
#include "corpus/store.h"
#include "fuzz/worker_pool.h"
#include "harness/process.h"
#include "harness/stopwatch.h"
#include "triage/known.h"
#include "triage/variants.h"

namespace selfuzz::fuzz {
namespace {

constexpr auto kPollInterval = std::chrono::milliseconds(100);
constexpr double kSaveIntervalSeconds = 10;
// How long past its time a campaign may go on reducing.
constexpr double kGraceSeconds = 10;
constexpr size_t kMostSamples = 1'000;
// A job's hosts may take this much on a value at a cap.
constexpr uint64_t kMemoryPerJob = uint64_t{2} << 30;

class Campaign {
 public:
  Campaign(const CampaignOptions& options, CampaignListener& listener)
      : options_(options), listener_(listener), progress_(options.jobs) {
    state_.run.seed = options.seed;
    state_.run.jobs = options.jobs;
  }

  CampaignState run() {
    check_hosts();
    const double cpu_before = harness::cpu_seconds_so_far();
    WorkerPool pool(options_, assignment());
    stopwatch_ = {};
    while (pool.receive(kPollInterval,
                        [&](size_t job, Message message) { take(job, std::move(message)); })) {
      update();
      listener_.progressed(state_);
      if (must_stop()) pool.stop();
      if (options_.seconds && state_.run.seconds >= *options_.seconds + kGraceSeconds) pool.hurry();
      if (state_.run.seconds >= next_save_) save();
    }
    update();
    state_.interrupted = pool.was_interrupted();
    state_.run.cpu_seconds = harness::cpu_seconds_so_far() - cpu_before;
    adopt_saved_findings();
    save();
    return state_;
  }

 private:
  void check_hosts() {
    // A malformed file is better named now than by each worker.
    for (const auto& file : options_.known) triage::read_known(file);
    harness::Roster roster(options_.roster);
    for (const harness::HostInfo& host : roster.hosts()) state_.run.hosts[host.name] = host.version;
    std::filesystem::create_directories(options_.out / "findings");
    std::filesystem::create_directories(options_.out / "corpus");
    listener_.started(state_);
  }

  Assignment assignment() {
    Assignment work;
    for (corpus::Program& seed : corpus::read_programs(corpus::data_path("corpus/seeds.selc"))) {
      work.seeds.push_back(std::move(seed.text));
    }
    std::vector<std::string> damaged;
    corpus::load_findings(options_.out / "findings", &damaged);
    work.corpus = corpus::Store(options_.out / "corpus").load(&damaged);
    for (const std::string& line : damaged) listener_.warned(line);
    return work;
  }

  void take(size_t job, Message message) {
    if (auto* progress = std::get_if<corpus::Progress>(&message)) {
      progress_[job] = std::move(*progress);
    } else if (auto* finding = std::get_if<corpus::Finding>(&message)) {
      finding->path = options_.out / "findings" / (finding->id + ".json");
      const auto [entry, is_first] = records_.emplace(finding->id, *finding);
      // Its old program may pass while another still shows the fault.
      if (!is_first && entry->second.standing != corpus::Standing::fixed) return;
      entry->second = *finding;
      if (finding->standing != corpus::Standing::fixed)
        state_.run.found_at[finding->id] = state_.run.seconds;
      const auto variants = fold();
      if (const auto variant = variants.find(finding->id); variant != variants.end()) {
        listener_.found_variant(*finding, variant->second);
      } else {
        listener_.found(*finding);
      }
    } else if (!state_.failure) {
      state_.failure = std::get<Failure>(message).cause;
    }
  }

  triage::Variants fold() {
    std::vector<corpus::Finding> records;
    records.reserve(records_.size());
    for (const auto& [id, record] : records_) records.push_back(record);
    auto variants = triage::find_variants(records);
    auto& found_at = state_.run.found_at;
    for (const auto& [variant, principal] : variants) {
      if (const auto earlier = found_at.extract(variant)) {
        double& seconds = found_at.emplace(principal, earlier.mapped()).first->second;
        seconds = std::min(seconds, earlier.mapped());
      }
    }
    state_.findings.clear();
    for (corpus::Finding& finding : triage::fold_variants(std::move(records), variants))
      state_.findings[finding.id] = finding;
    return variants;
  }

  bool must_stop() const {
    return state_.failure || (options_.seconds && state_.run.seconds >= *options_.seconds) ||
           (options_.stop_on_finding && state_.has_failing_findings());
  }

  void update() {
    corpus::RunRecord& run = state_.run;
    run.seconds = stopwatch_.seconds();
    run.progress = {};
    for (const corpus::Progress& progress : progress_) run.progress.add(progress);
    if (!run.timeline.empty() && run.seconds < run.timeline.back().seconds + sample_interval_)
      return;
    run.timeline.push_back(
        {run.seconds, run.progress.programs, run.progress.coverage, run.found_at.size()});
    if (run.timeline.size() < kMostSamples) return;
    size_t kept = 0;
    std::erase_if(run.timeline, [&](const corpus::Sample&) { return kept++ % 2 == 1; });
    sample_interval_ *= 2;
  }

  // Two workers may have met one fault; the folder keeps the shorter program.
  void adopt_saved_findings() {
    for (corpus::Finding& saved : corpus::load_findings(options_.out / "findings")) {
      const auto met = records_.find(saved.id);
      if (met == records_.end()) continue;
      saved.standing = met->second.standing;
      met->second = std::move(saved);
    }
    fold();
  }

  void save() {
    next_save_ = state_.run.seconds + kSaveIntervalSeconds;
    try {
      corpus::write_atomically(options_.out / "run.json", corpus::format_run(state_.run));
    } catch (const std::runtime_error& error) {
      if (!state_.failure) state_.failure = error.what();
    }
  }

  const CampaignOptions& options_;
  CampaignListener& listener_;
  CampaignState state_;
  // By id, variants too.
  std::map<std::string, corpus::Finding> records_;
  std::vector<corpus::Progress> progress_;
  harness::Stopwatch stopwatch_;
  double sample_interval_ = 1;
  double next_save_ = kSaveIntervalSeconds;
};

}  // namespace

size_t CampaignState::count(corpus::Standing standing) const {
  return std::ranges::count(findings, standing,
                            [](const auto& entry) { return entry.second.standing; });
}

bool CampaignState::has_failing_findings() const {
  return std::ranges::any_of(
      findings, [](const auto& entry) { return corpus::fails_run(entry.second.standing); });
}

CampaignState run_campaign(const CampaignOptions& options, CampaignListener& listener) {
  return Campaign(options, listener).run();
}

size_t default_jobs() {
  cpu_set_t cores;
  const size_t usable = ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  const uint64_t memory = ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
  return std::clamp<size_t>(memory / kMemoryPerJob, 1, usable);
}

std::filesystem::path new_out_folder(uint64_t seed) {
  return fmt::format("selfuzz-out/{:%Y%m%d-%H%M%S}-seed{}-{}", fmt::localtime(std::time(nullptr)),
                     seed, ::getpid());
}

}  // namespace selfuzz::fuzz
