#include "triage/generaliser.h"

#include <algorithm>
#include <map>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"
#include "model/builtins.h"
#include "triage/face.h"
#include "triage/reducer.h"

namespace selfuzz::triage {
namespace {

using gen::shrink::Shrinker;
using gen::shrink::Site;
using gen::shrink::Step;

// The effort that each kind of question may take.
constexpr double kCureBudget = 40;
constexpr double kSwapBudget = 2'500;
constexpr size_t kCuresChecked = 3;

bool fails(const Trial& trial) { return trial.verdict.has_value(); }

// Edits to one program, and what the hosts make of them.
struct Edits {
  void add(Step step, std::string program, const Trial& from, Lab& lab) {
    Trial trial{std::move(program)};
    if (trial.program == from.program || !is_worth_asking(trial, from, lab)) return;
    const std::string face = face_of(trial.opinion->line.value_or(""));
    if ((face == "E_ARITY" || face == "E_SYNTAX") && !from.verdict->signature.contains(face))
      return;
    effort += effort_of(trial);
    steps.push_back(std::move(step));
    trials.push_back(std::move(trial));
  }

  std::vector<Step> steps;
  std::vector<Trial> trials;
  double effort = 0;
};

class Generaliser {
 public:
  Generaliser(Lab& lab, Trial trial, bool is_minimal)
      : lab_(lab), is_minimal_(is_minimal), trial_(std::move(trial)), program_(trial_.program) {}

  Task<Generalisation> run() {
    const Verdict& verdict = *trial_.verdict;
    const bool tries_swaps =
        effort_of(trial_) < kSwapBudget / 10 && !verdict.names_cause && verdict.symptom != kBlowUp;
    add_cures();
    const size_t cures = variants_.trials.size();
    if (tries_swaps) add_values_and_swaps();
    Generalisation result;
    result.effort += co_await lab_.ask(variants_.trials, options_for(verdict, lab_));

    // The best cures with every host, and each swap that kept the fault with the cures.
    const std::vector<size_t> cured = best_cures(cures);
    std::vector<Trial> checks;
    checks.reserve(cured.size());
    for (const size_t cure : cured) checks.push_back({variants_.trials[cure].program});
    result.effort += co_await lab_.ask(checks, {});
    const auto agreed = std::ranges::find(checks, false, fails);
    if (agreed != checks.end()) result.nearby = agreed->program;

    std::vector<size_t> tests = text_cures_;
    std::erase_if(tests, [&](size_t cure) { return variants_.trials[cure].verdict.has_value(); });
    if (!cured.empty()) tests.push_back(cured.front());
    std::vector<const Swap*> kept;
    std::vector<Trial> controls;
    for (const Swap& swap : swaps_) {
      if (!still_fails(swap.variant) || cured.empty()) continue;
      kept.push_back(&swap);
      for (const size_t cure : tests)
        controls.push_back({with_cure(variants_.steps[swap.variant], cure)});
    }
    result.effort += co_await lab_.ask(controls, options_for(verdict, lab_));
    std::map<std::string_view, Need> alternatives;
    for (size_t at = 0; at < kept.size(); ++at) {
      const auto its_controls = std::span(controls).subspan(at * tests.size(), tests.size());
      if (std::ranges::none_of(its_controls, fails))
        alternatives[kept[at]->from].emplace(kept[at]->to);
    }
    result.needs =
        tries_swaps ? needs_given(alternatives) : apparent_needs(program_, verdict, is_minimal_);
    co_return result;
  }

 private:
  struct Swap {
    size_t variant;
    std::string_view from;
    std::string_view to;
  };

  // Returns the variant's index, unless it is not worth asking.
  std::optional<size_t> add(Step step) {
    const size_t index = variants_.trials.size();
    std::string program = program_.apply(step);
    variants_.add(std::move(step), std::move(program), trial_, lab_);
    return variants_.trials.size() > index ? std::optional(index) : std::nullopt;
  }

  Step placed(Step step) const {
    step = program_.placed(std::move(step));
    step.throughout = true;
    return step;
  }

  void add_cures() {
    const auto& subject = program_.subject();
    for (Step& step : program_.steps(gen::shrink::Pass::sizes)) {
      if (step.rung <= 3) add(std::move(step));
    }
    if (effort_of(trial_) > kSwapBudget / 10 || trial_.verdict->symptom == kBlowUp) return;
    const double limit = variants_.effort + kCureBudget;
    for (const char* plain : {"1", "\"a\"", "0", "2", "TRUE"}) {
      for (const Site* site : gen::shrink::editable_sites(subject)) {
        if (site->height > 2 || !site->parent || variants_.effort > limit) continue;
        add(placed({{replace(subject, *site, {plain})}}));
      }
    }
    // Two faults may both need an odd text, but seldom the very same part of it.
    for (Step& step : gen::shrink::text_steps(subject)) {
      if (text_cures_.size() == kCuresChecked) break;
      if (const auto index = add(placed(std::move(step)))) text_cures_.push_back(*index);
    }
    for (const auto pass : {gen::shrink::Pass::structure, gen::shrink::Pass::bytes}) {
      for (Step& step : program_.steps(pass)) {
        if (variants_.effort < limit + kCureBudget) add(std::move(step));
      }
    }
  }

  void add_values_and_swaps() {
    const auto& subject = program_.subject();
    Features seen;
    for (const Site* site : gen::shrink::editable_sites(subject)) {
      const std::string_view construct = gen::shrink::construct_of(*site->node);
      if (construct.empty()) continue;
      if (const auto literal = literal_of(*site); literal && site->parent) {
        if (const auto index = add(placed({{replace(subject, *site, *literal)}})))
          values_.emplace_back(*index, site);
      }
      if (!seen.emplace(construct).second) continue;
      for (auto& [other, step] : synonyms_of(subject, *site)) {
        if (variants_.effort > kSwapBudget) break;
        if (const auto index = add(placed(std::move(step))))
          swaps_.push_back({*index, construct, other});
      }
    }
  }

  bool still_fails(size_t variant) const {
    const auto& shown = variants_.trials[variant].verdict;
    if (!shown) return false;
    const Verdict& first = *trial_.verdict;
    return shown->signature == first.signature ||
           (!shown->symptom.empty() && shown->witnesses == first.witnesses &&
            telling_symptom(shown->symptom, need_count_) ==
                telling_symptom(first.symptom, need_count_));
  }

  // An edit that only makes the program fail sooner cures anything, so those come last.
  std::vector<size_t> best_cures(size_t cures) const {
    std::vector<size_t> cured;
    for (size_t at = 0; at < cures; ++at) {
      if (!variants_.trials[at].verdict) cured.push_back(at);
    }
    gen::shrink::sort_by(cured, [&](size_t at) {
      const Trial& cure = variants_.trials[at];
      const bool guts = 2 * cure.program.size() < program_.skeleton().text.size();
      return std::pair(guts, model::opinion_of(cure.program).line.value_or("!").starts_with('!'));
    });
    cured.resize(std::min(cured.size(), kCuresChecked));
    return cured;
  }

  std::string with_cure(const Step& swap, size_t cure) const {
    std::vector<Step> both = {variants_.steps[cure], swap};
    for (Step& step : both) step.throughout = false;
    Step step = gen::shrink::merged(both);
    // Where the cure has taken the construct's place, it stands for the pair.
    step.throughout = variants_.steps[cure].ladder.empty();
    return program_.apply(step);
  }

  std::vector<Need> needs_given(std::map<std::string_view, Need>& alternatives) const {
    std::vector<const Site*> given;
    for (const auto& [variant, site] : values_) {
      if (still_fails(variant)) given.push_back(site);
    }
    std::vector<Need> needs;
    for (const std::string& feature : features_of(program_, given)) {
      needs.push_back(alternatives[feature]);
      needs.back().insert(feature);
    }
    return telling_needs(std::move(needs));
  }

  Lab& lab_;
  bool is_minimal_;
  Trial trial_;
  Shrinker program_;
  size_t need_count_ = telling_needs(features_of(program_)).size();
  Edits variants_;
  std::vector<std::pair<size_t, const Site*>> values_;
  std::vector<Swap> swaps_;
  std::vector<size_t> text_cures_;
};

}  // namespace

Task<Generalisation> generalise(Lab& lab, Trial trial, bool is_minimal) {
  Generaliser generaliser(lab, std::move(trial), is_minimal);
  co_return co_await generaliser.run();
}

std::vector<Need> apparent_needs(const Shrinker& program, const Verdict& verdict, bool is_minimal) {
  if (verdict.names_cause) return {};
  Features features = features_of(program);
  // A chain that overflows a native stack is too long to be reduced far, and what is left is
  // chance.
  if (verdict.kind == "crash" && !is_minimal && features.contains("pumped")) return {{"pumped"}};
  if (verdict.symptom != kBlowUp) return telling_needs(features);
  if (features.contains("pumped briefly")) {
    // What is around it only adds a factor.
    for (const char* kind : {"pumped placeholder", "pumped arithmetic", "pumped pipe"}) {
      if (features.contains(kind)) return {{"pumped"}, {"pumped briefly"}, {kind}};
    }
  }
  // Time seldom depends on the very builtin that is pumped, or on the traits of an operand.
  const bool pumped = features.contains("pumped");
  const auto is_pumped = [&](std::string_view construct) {
    return std::ranges::any_of(program.skeleton().runs, [&](const gen::shrink::Run& run) {
      return gen::repeated(run.unit(program.program()), 2).contains(construct);
    });
  };
  std::erase_if(features, [&](const std::string& feature) {
    if (feature.starts_with("pumped") || (feature == "large" && !pumped)) return false;
    if (!pumped) return rank_of(feature) == Rank::trait;
    return !is_minimal || model::find_builtin(feature) == nullptr ||
           rank_of(feature) != Rank::construct || is_pumped(feature);
  });
  if (!pumped) return telling_needs(features);
  std::vector<Need> needs;
  for (const std::string& feature : features) needs.push_back({feature});
  return needs;
}

}  // namespace selfuzz::triage
