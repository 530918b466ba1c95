#include "triage/reducer.h"

#include <algorithm>
#include <map>
#include <memory>
#include <unordered_set>

#include "corpus/hash.h"
#include "corpus/text.h"
#include "gen/shrink/sort.h"
#include "triage/cause.h"
#include "triage/face.h"

namespace selfuzz::triage {
namespace {

using gen::shrink::Pass;
using gen::shrink::Shrinker;
using gen::shrink::Step;
using gen::shrink::Weight;

// Adapters answer one program almost as cheaply as many, so ask little and learn often.
constexpr size_t kWidestWindow = 16;
constexpr size_t kStockWindow = 150;
constexpr size_t kMostStrays = 4;
// Our own work on a candidate, as a share of a host's.
constexpr double kLocalEffort = 0.03;

struct Candidate {
  Step step;
  Pass pass;
  Weight weight;
  Trial trial;
};

class Reducer {
 public:
  Reducer(Lab& lab, Trial trial, ReduceOptions options) : lab_(lab), options_(std::move(options)) {
    if (!trial.opinion) trial.opinion = model::opinion_of(trial.program);
    adopt(std::move(trial));
  }

  Task<Reduction> run() {
    while (!enough_ && !lab_.stopping() && result_.effort < options_.budget) {
      std::vector<Candidate> candidates = next_candidates();
      // Steps also run out with the budget.
      result_.minimal = candidates.empty() && result_.effort < options_.budget && !sweep_again();
      if (result_.minimal) break;
      std::vector<Trial> trials;
      trials.reserve(candidates.size());
      for (Candidate& candidate : candidates) trials.push_back(std::move(candidate.trial));
      if (trials.empty()) continue;
      result_.effort += co_await lab_.ask(trials, how_to_ask());
      for (size_t at = 0; at < trials.size(); ++at) candidates[at].trial = std::move(trials[at]);
      learn(std::move(candidates));
    }
    co_return std::move(result_);
  }

 private:
  const Trial& current() const { return result_.trail.back(); }
  const Verdict& verdict() const { return *current().verdict; }
  bool is_blow_up() const { return verdict().symptom == kBlowUp; }

  // At a size that only just blows up, noise would decide every later step.
  harness::RunOptions how_to_ask() const {
    harness::RunOptions options = options_for(verdict(), lab_);
    if (is_blow_up() && pass_ == Pass::sizes) options.patience = 2;
    return options;
  }

  size_t need_count() const {
    if (!need_count_) need_count_ = telling_needs(features_of(*shrinker_)).size();
    return *need_count_;
  }

  void adopt(Trial trial) {
    need_count_.reset();
    shrinker_ = std::make_unique<Shrinker>(trial.program);
    weight_.emplace(trial.program);
    trial.answers.clear();
    result_.trail.push_back(std::move(trial));
    enough_ = options_.is_enough && options_.is_enough(*shrinker_, verdict());
    window_ = lab_.prefers_large_batches() && !is_blow_up() ? kStockWindow : 1;
    start_pass(Pass::sizes);
  }

  void start_pass(Pass pass) {
    pass_ = pass;
    next_step_ = 0;
    // Near the size at which it starts to blow up, a program is costly and its verdict unsteady.
    const bool skipped = enough_ || (is_blow_up() && pass > Pass::details);
    steps_ = skipped ? std::vector<Step>() : shrinker_->steps(pass);
    // Each try that is cut off costs a restart, so first get down to where the host answers.
    if (!skipped && pass == Pass::sizes && verdict().kind == "hang")
      std::ranges::move(shrinker_->steps(Pass::counts), std::back_inserter(steps_));
  }

  // Steps that failed on an earlier program were skipped. Before the face may change, and before
  // the end, they get another chance.
  bool sweep_again() {
    if (!std::exchange(skipped_some_, false)) return false;
    failed_steps_.clear();
    start_pass(Pass::sizes);
    return true;
  }

  // Stays the same while the text inside or far from the step changes.
  uint64_t name_of(const Step& step) const {
    uint64_t name = static_cast<uint64_t>(pass_) * 2 + step.throughout;
    const std::string_view program = shrinker_->program();
    for (const auto& [span, text] : step.splices) {
      const std::string_view old = span.in(program);
      const size_t ends = std::min<size_t>(old.size(), 8);
      name = corpus::hash(old.substr(0, ends), corpus::hash(old.substr(old.size() - ends), name));
      name = corpus::hash(text, corpus::hash(program.substr(span.end, 3), name));
    }
    return name;
  }

  // Which error a text that does not parse should get turns on any character.
  bool may_change_symptom(const Candidate& candidate) const {
    return candidate.step.unwraps || (weight_->broken && candidate.weight.broken);
  }

  bool keeps_fault(const Candidate& candidate) const {
    const auto& shown = candidate.trial.verdict;
    if (!shown) return false;
    // Each fault splits the hosts once, so fewer sides are one of this program's faults alone.
    if (shown->sides > 0 && shown->sides < verdict().sides) return candidate.weight < *weight_;
    const bool same_hosts = shown->witnesses == verdict().witnesses;
    // With its last step gone, a program may fail to be dumped, which is another matter.
    const bool loses_position =
        shown->symptom.ends_with("0:0") && shown->symptom != verdict().symptom;
    const bool other_face =
        candidate.pass == Pass::faces && same_hosts && !shown->symptom.empty() &&
        shown->symptom != kBlowUp && !loses_position &&
        (may_change_symptom(candidate) || telling_symptom(shown->symptom, need_count()) ==
                                              telling_symptom(verdict().symptom, need_count()));
    // An error passes through any observer, so only a value shows that this one sees the fault.
    if (candidate.weight >= *weight_ && !shown->symptom.ends_with("wrong value")) return false;
    return (shown->signature == verdict().signature || other_face) &&
           !(options_.would_slide && options_.would_slide(current(), candidate.trial));
  }

  bool model_allows(const Candidate& candidate) const {
    const auto& line = candidate.trial.opinion->line;
    if (!line) return true;
    const bool any_face =
        candidate.pass == Pass::faces &&
        (candidate.step.unwraps || verdict().symptom != "wrong value" || need_count() > 1);
    return any_face || verdict().expected_face.empty() || face_of(*line) == verdict().expected_face;
  }

  std::optional<Candidate> prepare(std::string program, Step step) {
    const uint64_t leniency = pass_ == Pass::faces ? 1 + step.unwraps : 0;
    if (!seen_.insert(corpus::hash(program, leniency)).second || !corpus::is_utf8(program))
      return std::nullopt;
    Candidate candidate{std::move(step), pass_, Weight(program), {std::move(program)}};
    result_.effort += kLocalEffort * effort_of(candidate.trial);
    const bool settles = candidate.step.settles && !settled_ && !candidate.weight.broken;
    if (candidate.weight >= *weight_ && !settles) return std::nullopt;
    if (const auto* known = lab_.recall(candidate.trial, how_to_ask())) {
      candidate.trial.verdict = *known;
      if (!keeps_fault(candidate)) return std::nullopt;
    }
    const bool worth_it = is_worth_asking(candidate.trial, current(), lab_);
    result_.effort += kLocalEffort * effort_of(candidate.trial);
    if (!worth_it || !model_allows(candidate)) return std::nullopt;
    return candidate;
  }

  std::vector<Candidate> next_candidates() {
    std::vector<Candidate> candidates;
    for (std::string& program : std::exchange(combined_, {})) {
      if (auto candidate = prepare(std::move(program), {}))
        candidates.push_back(std::move(*candidate));
    }
    while (candidates.size() < window_ && result_.effort < options_.budget) {
      if (next_step_ == steps_.size()) {
        if (pass_ == Pass::counts || (pass_ == Pass::bytes && skipped_some_)) break;
        start_pass(static_cast<Pass>(static_cast<int>(pass_) + 1));
        continue;
      }
      Step& step = steps_[next_step_++];
      if (!step.ladder.empty() && step.rung <= failed_rungs_[step.ladder]) continue;
      if (step.ladder.empty() && failed_steps_.contains(name_of(step))) {
        skipped_some_ = true;
        continue;
      }
      std::string program = shrinker_->apply(step);
      if (auto candidate = prepare(std::move(program), std::move(step))) {
        candidates.push_back(std::move(*candidate));
      }
    }
    return candidates;
  }

  void note_failure(Candidate& candidate) {
    if (!candidate.step.ladder.empty()) {
      uint64_t& floor = failed_rungs_[candidate.step.ladder];
      floor = std::max(floor, candidate.step.rung);
    } else if (!lab_.prefers_large_batches() && candidate.pass == pass_) {
      failed_steps_.insert(name_of(candidate.step));
    }
    const auto& shown = candidate.trial.verdict;
    if (!shown || result_.strays.size() == kMostStrays) return;
    if (stray_signatures_.insert(shown->signature).second)
      result_.strays.push_back(std::move(candidate.trial));
  }

  void learn(std::vector<Candidate> candidates) {
    std::vector<Candidate> kept;
    for (Candidate& candidate : candidates) {
      // Later passes assume that the earlier ones have nothing left to do.
      const bool premature =
          !kept.empty() && candidate.pass > std::max(kept.front().pass, Pass::bytes);
      if (!keeps_fault(candidate)) {
        note_failure(candidate);
      } else if (premature) {
        seen_.clear();
      } else {
        kept.push_back(std::move(candidate));
      }
    }
    if (kept.empty()) {
      if (window_ < kWidestWindow && !is_blow_up() && pass_ != Pass::counts) window_ *= 2;
      return;
    }
    gen::shrink::sort_by(kept, &Candidate::weight);
    settled_ = settled_ || kept.front().step.settles;
    std::vector<Step> steps;
    steps.reserve(kept.size());
    for (Candidate& candidate : kept) steps.push_back(std::move(candidate.step));
    for (size_t count = steps.size(); count > 1; count = (count + 1) / 2) {
      combined_.push_back(shrinker_->apply(gen::shrink::merged(std::span(steps).first(count))));
    }
    // With another face, what the model ruled out may do.
    if (kept.front().trial.verdict->signature != verdict().signature) seen_.clear();
    adopt(std::move(kept.front().trial));
  }

  Lab& lab_;
  ReduceOptions options_;
  Reduction result_;
  std::unique_ptr<Shrinker> shrinker_;
  std::optional<Weight> weight_;
  mutable std::optional<size_t> need_count_;
  bool enough_ = false;
  bool settled_ = false;

  Pass pass_ = Pass::sizes;
  std::vector<Step> steps_;
  size_t next_step_ = 0;
  size_t window_ = 1;
  // Several steps that each kept the fault, made at once.
  std::vector<std::string> combined_;

  std::unordered_set<uint64_t> seen_;
  std::unordered_set<uint64_t> failed_steps_;
  bool skipped_some_ = false;
  std::map<std::string, uint64_t> failed_rungs_;
  std::unordered_set<std::string> stray_signatures_;
};

std::optional<size_t> spokesman_for(const Verdict& verdict, Lab& lab) {
  const std::vector<size_t>& quick = lab.examiner().roster().quick_hosts();
  const auto witness = std::ranges::find_first_of(verdict.witnesses, quick);
  if (verdict.witnesses.size() < 2 || verdict.symptom == kBlowUp ||
      witness == verdict.witnesses.end())
    return std::nullopt;
  return *witness;
}

// Puts the last program and the strays of a spokesman's reduction to every host.
Task<bool> holds_for_all(Lab& lab, Reduction& reduction) {
  if (lab.stopping()) co_return true;
  std::vector<Trial>& trials = reduction.strays;
  trials.push_back({reduction.trail.back().program});
  reduction.effort += co_await lab.ask(trials, {});
  const std::optional<Verdict> shown = trials.back().verdict;
  trials.pop_back();
  std::erase_if(trials, [](const Trial& stray) { return !stray.verdict; });
  co_return shown && shown->signature == reduction.trail.back().verdict->signature;
}

}  // namespace

Task<Reduction> reduce(Lab& lab, Trial trial, ReduceOptions options) {
  // Hosts that share a fault mostly share it to the end, so a quick one is tried for them all.
  double spent = 0;
  if (const auto spokesman = spokesman_for(*trial.verdict, lab)) {
    Trial start = trial;
    start.verdict->spokesman = spokesman;
    Reducer quick(lab, std::move(start), options);
    Reduction reduction = co_await quick.run();
    if (co_await holds_for_all(lab, reduction)) co_return reduction;
    spent = reduction.effort;
  }
  Reducer reducer(lab, std::move(trial), std::move(options));
  Reduction reduction = co_await reducer.run();
  reduction.effort += spent;
  co_return reduction;
}

harness::RunOptions options_for(const Verdict& verdict, const Lab& lab) {
  if (verdict.spokesman) {
    harness::RunOptions options{.only = {*verdict.spokesman}, .alike = verdict.witnesses};
    std::erase(options.alike, *verdict.spokesman);
    return options;
  }
  if (verdict.symptom != kBlowUp || lab.prefers_large_batches()) return {.only = verdict.witnesses};
  // A try that waits out a whole deadline is too costly, so a blow-up is reduced in the small.
  return {.only = verdict.witnesses, .least_seconds = 0.1, .slow_seconds = kNotableSeconds};
}

bool is_worth_asking(Trial& candidate, const Trial& from, Lab& lab) {
  if (!lab.examiner().roster().language().allows(candidate.program)) return false;
  constexpr uint64_t kSpareCost = 5'000;
  const uint64_t budget = std::min(model::kDefaultBudget, 2 * from.opinion->cost + kSpareCost);
  candidate.opinion = model::opinion_of(candidate.program, budget);
  // With no cap to stop them, older hosts would run until their deadlines.
  if (candidate.opinion->refused_size && !from.opinion->refused_size &&
      lab.examiner().roster().is_of_other_version()) {
    return false;
  }
  return !candidate.opinion->over_budget || from.opinion->over_budget;
}

}  // namespace selfuzz::triage
