#include "triage/amplifier.h"

#include <utility>

#include "gen/budget.h"
#include "gen/growth.h"

namespace selfuzz::triage {
namespace {

constexpr int kMostRungs = 5;
// A rung triples what is linear.
constexpr double kLeastGrowth = 4;

}  // namespace

Task<std::optional<Trial>> amplify(Lab& lab, Trial trial, double& effort) {
  const std::vector<size_t> hosts = trial.verdict->witnesses;
  const harness::RunOptions options{.only = hosts, .slow_seconds = kNotableSeconds};
  double seconds = trial.answers.empty() ? 0 : trial.answers[hosts.front()].seconds;
  for (int rung = 0; rung < kMostRungs; ++rung) {
    // One that was cut off early may need no more than the whole deadline.
    const bool was_cut_off = trial.verdict && trial.verdict->kind == "hang";
    auto program = was_cut_off ? trial.program : gen::grown(trial.program);
    if (!program) break;
    trial = {*std::move(program)};
    trial.opinion = model::opinion_of(trial.program, gen::kListCapBudget);
    if (trial.opinion->over_budget) break;
    effort += co_await lab.ask({&trial, 1}, options);
    if (trial.verdict && trial.verdict->symptom != kBlowUp) break;
    if (trial.verdict && !trial.verdict->tentative) co_return trial;
    // A question that was asked before has no answers.
    if (trial.answers.empty()) continue;
    const double before = std::exchange(seconds, trial.answers[hosts.front()].seconds);
    if (!was_cut_off && seconds < kLeastGrowth * before) break;
  }
  co_return std::nullopt;
}

}  // namespace selfuzz::triage
