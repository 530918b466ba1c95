#include "fuzz/worker.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <deque>

#include "corpus/hash.h"
#include "corpus/paths.h"
#include "fuzz/batch_lane.h"
#include "fuzz/channel.h"
#include "fuzz/dispatcher.h"
#include "fuzz/frontier.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/proposer.h"
#include "fuzz/shared_corpus.h"
#include "fuzz/tally.h"
#include "gen/budget.h"

namespace selfuzz::fuzz {
namespace {

using Clock = std::chrono::steady_clock;

// A costlier program is not kept, so that a corpus stays quick to replay.
constexpr uint64_t kMostStoredEffort = 200'000;
// libFuzzer scans every counter of an input that it may keep. Without new coverage it could only
// swap one for a longer entry, so it is shown one in this many.
constexpr size_t kShortenerRarity = 16;
// Of parents; libFuzzer picks the rest.
constexpr size_t kFrontierShare = 75;
constexpr auto kReportInterval = std::chrono::milliseconds(200);
constexpr auto kImportInterval = std::chrono::seconds(15);

// An input that the mutator hands to libFuzzer, and what the target is to do with it.
struct Input {
  enum class Origin : uint8_t { recipe, seed, corpus, host_coverage };

  std::string program;
  Origin origin = Origin::corpus;
  std::optional<size_t> recipe;
  std::vector<uint32_t> host_points;
  bool failed = false;
};

class Worker final : public Target {
 public:
  Worker(const CampaignOptions& options, const Assignment& assignment)
      : options_(options),
        assignment_(assignment),
        seed_(corpus::hash(std::to_string(assignment.job), options.seed)),
        lane_(options, assignment.hurrying),
        proposer_(lane_.language(), options.strategy, seed_),
        random_(~seed_),
        corpus_(options.out / "corpus", assignment.corpus),
        tally_(proposer_, options, assignment.job),
        dispatcher_(lane_, proposer_, tally_, options.strategy, random_) {
    if (options.runs) quota_ = (*options.runs + options.jobs - 1 - assignment.job) / options.jobs;
    for (const std::string& seed : assignment.seeds) {
      if (lane_.language().allows(seed)) waiting_.push_back({seed, Input::Origin::seed});
    }
    for (const std::string& program : assignment.corpus) waiting_.push_back({program});
    if (assignment.job == 0) report(lane_.recheck(), false);
  }

  // libFuzzer reads 0 as "use the clock".
  uint32_t libfuzzer_seed() const { return static_cast<uint32_t>(seed_) | 1; }

  std::string mutate(std::string_view input, size_t max_size) override {
    return next_input(input, "", max_size);
  }

  std::optional<std::string> cross(std::string_view input, std::string_view donor,
                                   size_t max_size) override {
    if (!proposer_.wants_donor()) return std::nullopt;
    return next_input(input, donor, max_size);
  }

  bool test(std::string_view program) override try {
    // The hosts go first, since triage runs the model too and the counters must be this input's.
    advance();
    if (!current_ || current_->program != program) return false;
    return consider(*std::exchange(current_, std::nullopt));
  } catch (const std::exception& error) {
    send_message(assignment_.channel, Failure{error.what()});
    ::_exit(2);
  }

 private:
  bool is_guided() const { return options_.strategy == Strategy::guided; }

  std::string next_input(std::string_view parent, std::string_view donor, size_t max_size) {
    if (waiting_.empty()) {
      if (const auto* lead = random_.percent(kFrontierShare) ? frontier_.pick(random_) : nullptr)
        parent = *lead;
      Proposal proposal = proposer_.propose(parent, donor, max_size);
      current_ = {std::move(proposal.program), Input::Origin::recipe, proposal.recipe};
    } else {
      current_ = std::move(waiting_.front());
      waiting_.pop_front();
    }
    return current_->program;
  }

  // Whether libFuzzer may keep the input.
  bool consider(Input input) {
    const bool is_mutant = input.origin == Input::Origin::recipe;
    if (!recent_.add(input.program) && is_mutant) {
      dispatcher_.drop(input.recipe, 0);
      return false;
    }
    Entry entry{.recipe = input.recipe};
    const uint64_t budget = is_mutant ? proposer_.budget_of(*input.recipe) : gen::kSizeBudget;
    entry.opinion = feedback_.measure(input.program, budget);
    entry.program = std::move(input.program);
    const uint64_t effort = effort_of(entry.program, entry.opinion);
    if (entry.opinion.over_budget) {
      // The step that passed the budget was charged for, and not taken.
      dispatcher_.drop(input.recipe, std::min(effort, budget));
      return false;
    }
    feedback_.add_host_points(input.host_points);
    const bool is_new =
        coverage_.add(feedback_.coverage()) > 0 || input.origin == Input::Origin::host_coverage;
    const bool is_parent =
        entry.program.size() <= kLongestParent && entry.opinion.cost <= gen::kOrdinaryBudget / 10;
    if (is_new) note_discovery(entry, effort);
    // The mutants of a program that fails mostly show the same fault again.
    if (is_parent && input.origin == Input::Origin::host_coverage && !input.failed)
      frontier_.add(entry.program, tally_.progress().programs);
    if (is_mutant || input.origin == Input::Origin::seed)
      dispatcher_.dispatch(std::move(entry), feedback_, is_new);
    return is_parent && options_.strategy != Strategy::blind &&
           (is_new || !is_mutant || random_.one_in(kShortenerRarity));
  }

  void note_discovery(const Entry& entry, uint64_t effort) {
    if (effort <= kMostStoredEffort) corpus_.add(entry.program);
    if (!entry.recipe) return;
    ++tally_.yield_of(entry.recipe).discoveries;
    if (is_guided()) proposer_.schedule().reward(*entry.recipe, 1);
  }

  bool has_quota() { return !quota_ || tally_.progress().programs + lane_.queued() < *quota_; }

  void advance() {
    if (has_quota()) dispatcher_.release_one();
    if (assignment_.stopping()) finish();
    if (lane_.has_batch_of_spares()) run_spares();
    const bool is_last = !has_quota();
    if (is_last || lane_.is_full()) run_batch();
    if (is_last) finish();
  }

  void run_batch() {
    const BatchResult batch = lane_.run();
    tally_.count_batch(batch);
    for (size_t at = 0; at < batch.trials.size(); ++at)
      learn_from(batch.trials[at], batch.recipes[at]);
    report({}, false);
    report(lane_.look_into(batch), false);
    // What another worker has added by now depends on the clock, so a counted run does without.
    if (!quota_ && is_guided() && Clock::now() >= next_import_) {
      for (std::string& program : corpus_.news()) waiting_.push_back({std::move(program)});
      next_import_ = Clock::now() + kImportInterval;
    }
  }

  void run_spares() {
    BatchResult batch = lane_.run_spares();
    for (size_t at = 0; at < batch.trials.size(); ++at) {
      triage::Trial& trial = batch.trials[at];
      learn_from(trial, batch.recipes[at]);
      if (!trial.verdict || !has_quota()) continue;
      --tally_.progress().screened;
      lane_.add({std::move(trial.program), *std::move(trial.opinion), batch.recipes[at]});
    }
  }

  void learn_from(const triage::Trial& trial, std::optional<size_t> recipe) {
    // Whether a host stalls can depend on the machine's load, which must not steer a counted run.
    if (!quota_) dispatcher_.charge_for_stall(trial, recipe);
    if (!is_guided()) return;
    std::vector<uint32_t> points = host_points(trial.answers);
    // libFuzzer credits coverage to the input that is running, so the program goes round again.
    if (coverage_.add(points) > 0 &&
        effort_of(trial.program, *trial.opinion) <= kMostStoredEffort) {
      waiting_.push_back({trial.program, Input::Origin::host_coverage, recipe, std::move(points),
                          trial.verdict.has_value()});
    }
  }

  void report(const std::vector<corpus::Finding>& findings, bool is_final) {
    for (const corpus::Finding& finding : findings) send_message(assignment_.channel, finding);
    if (!is_final && Clock::now() < next_report_) return;
    tally_.progress().coverage = coverage_.size();
    tally_.progress().audited = lane_.audited();
    tally_.progress().corpus = corpus_.size();
    send_message(assignment_.channel, tally_.progress());
    next_report_ = Clock::now() + kReportInterval;
  }

  [[noreturn]] void finish() {
    report(lane_.finish(), true);
    lane_.stop_hosts();
    ::_exit(0);
  }

  const CampaignOptions& options_;
  const Assignment& assignment_;
  uint64_t seed_;
  std::optional<uint64_t> quota_;
  BatchLane lane_;
  Proposer proposer_;
  Feedback feedback_;
  CoverageMap coverage_;
  RecentPrograms recent_;
  Frontier frontier_;
  Random random_;
  SharedCorpus corpus_;
  Tally tally_;
  Dispatcher dispatcher_;
  std::deque<Input> waiting_;
  std::optional<Input> current_;
  Clock::time_point next_report_;
  Clock::time_point next_import_ = Clock::now() + kImportInterval;
};

}  // namespace

void run_worker(const CampaignOptions& options, const Assignment& assignment) try {
  Worker worker(options, assignment);
  // Hosts have deadlines and limits of their own, and the campaign handles the signals that stop
  // it.
  std::vector<std::string> flags = {fmt::format("-seed={}", worker.libfuzzer_seed()),
                                    fmt::format("-max_len={}", kLongestProgram),
                                    fmt::format("-artifact_prefix={}/", options.out.string()),
                                    "-verbosity=0",
                                    "-reload=0",
                                    "-timeout=0",
                                    "-rss_limit_mb=0",
                                    "-report_slow_units=86400",
                                    "-detect_leaks=0",
                                    "-handle_int=0",
                                    "-handle_term=0",
                                    "-handle_xfsz=0",
                                    "-print_funcs=0"};
  if (options.strategy == Strategy::bytes) {
    flags.push_back("-dict=" + corpus::data_path("corpus/sel.dict").string());
  } else {
    flags.insert(flags.end(), {"-mutate_depth=2", "-entropic=0"});
  }
  run_libfuzzer(worker, flags);
} catch (const std::exception& error) {
  send_message(assignment.channel, Failure{error.what()});
  ::_exit(2);
}

}  // namespace selfuzz::fuzz
