#include "triage/inquiry.h"

#include <algorithm>
#include <utility>

#include "triage/amplifier.h"
#include "triage/generaliser.h"
#include "triage/history.h"
#include "triage/record.h"
#include "triage/reducer.h"
#include "triage/structure.h"

namespace selfuzz::triage {
namespace {

// Some dozens of tries that blow up in the small, or a few seconds of others.
constexpr double kBlowUpBudget = 6'000;
constexpr double kBudget = 7'000;
// With stock runners most of the effort is in starting batches, which other tasks share.
constexpr double kStockBudget = 60'000;
constexpr double kThoroughFactor = 5;
// For a heavy program that a recorded fault would explain. A light one does not need so much.
constexpr double kExplainedFactor = 0.2;
// Such a program is not run once more just to see that it fails on warm processes.
constexpr double kHeavyEffort = 200;

}  // namespace

Cause Inquiry::shown_by(const Trial& trial) const {
  return Cause::of(*trial.verdict, lab_.examiner().roster().hosts());
}

bool Inquiry::would_slide(const Trial& from, const Trial& to) {
  const Cause shown = shown_by(to);
  if (shown.named) return false;
  const Features before = features_of(from.program);
  const Features after = features_of(to.program);
  if (opens_another_path(before, after)) return true;
  const Group* group = groups_.likely(shown, after);
  if (group == nullptr) return false;
  return std::ranges::any_of(group->cause.needs, [&](const Need& need) {
    return rank_of(*need.begin()) != Rank::trait && !Cause{.needs = {need}}.is_possible_in(before);
  });
}

// A reduction runs on warm processes, so its last steps may not hold.
Task<std::optional<Trial>> Inquiry::confirm(std::vector<Trial> trail, Outcome& outcome) {
  std::vector<size_t> places = {trail.size() - 1, trail.size() / 2, 0};
  places.erase(std::ranges::unique(places).begin(), places.end());
  for (const size_t place : places) {
    Trial trial{trail[place].program};
    outcome.effort += co_await lab_.ask({&trial, 1}, {.alone = true});
    if (trial.verdict) co_return trial;
  }
  co_return std::nullopt;
}

void Inquiry::settle(corpus::Finding finding, Cause cause, Outcome& outcome) {
  if (outcome.group == nullptr) outcome.group = groups_.same_as(cause);
  if (outcome.group == nullptr) {
    outcome.group = &groups_.add({finding.id, finding.kind, std::move(cause), finding.program});
  }
  Group& group = *outcome.group;
  if (group.finding) return;
  if (const size_t at = finding.selt.find(finding.id); at != std::string::npos) {
    finding.selt.replace(at, finding.id.size(), group.id);
  }
  finding.id = group.id;
  finding.needs = format_needs(group.cause.needs);
  finding.standing = group.standing;
  finding.note = group.note;
  group.finding = keep_(std::move(finding));
  outcome.is_first = true;
}

Task<Outcome> Inquiry::look_into(const Hit& hit, bool thorough) {
  const bool is_tentative = hit.trial.verdict->tentative;
  if (!thorough && !is_tentative && !hit.trial.answers.empty()) {
    if (Group* known = groups_.reproduced_by(hit.shown, hit.trial.program))
      co_return take_as_it_is(hit, known);
  }
  Outcome outcome;
  Trial start{hit.trial.program, hit.trial.opinion, {}, hit.trial.verdict};
  const bool blows_up = hit.shown.symptom == kBlowUp;
  // A blow-up that a recorded fault would explain is not worth seconds to make sure of.
  Group* excuse = blows_up && !thorough ? groups_.likely(hit.shown, hit.features) : nullptr;
  if (excuse != nullptr && !is_tentative && (!excuse->finding || excuse->program == start.program))
    co_return take_as_it_is(hit, excuse);
  // Programs that have blown up in earnest, the simplest last.
  std::vector<Trial> proofs;
  if (!is_tentative) proofs.push_back(start);
  // Growing it is the quickest way to dismiss it, unless a recorded fault is sure to take its time.
  if (is_tentative && excuse == nullptr) {
    auto proof = co_await amplify(lab_, hit.trial, outcome.effort);
    if (!proof) co_return outcome;
    proofs.push_back(std::move(*proof));
  }
  const bool is_heavy = blows_up || effort_of(hit.trial) > kHeavyEffort;
  if (!is_heavy) outcome.effort += co_await lab_.ask({&start, 1}, {});
  if (!start.verdict) {
    auto alone = co_await confirm({start}, outcome);
    if (!alone) co_return outcome;
    start = std::move(*alone);
  }

  const auto is_enough = [&](const gen::shrink::Shrinker& program, const Verdict& verdict) {
    const Cause shown = shown_by({.verdict = verdict});
    outcome.group = thorough ? nullptr : groups_.certain(shown, features_of(program));
    return outcome.group != nullptr;
  };
  const double budget = blows_up                       ? kBlowUpBudget
                        : lab_.prefers_large_batches() ? kStockBudget
                                                       : kBudget;
  const Group* likely = groups_.likely(hit.shown, hit.features);
  const bool is_explained = likely != nullptr && likely->finding && !lab_.prefers_large_batches();
  const double factor = thorough ? kThoroughFactor : is_explained ? kExplainedFactor : 1;
  Reduction reduction =
      co_await reduce(lab_, std::move(start),
                      {budget * factor, is_enough, std::bind_front(&Inquiry::would_slide, this)});
  outcome.effort += reduction.effort;
  outcome.strays = std::move(reduction.strays);
  // What is left in a program that could not be reduced to the end is no sign of another fault.
  if (const Trial& last = reduction.trail.back(); outcome.group == nullptr && !reduction.minimal) {
    outcome.group = groups_.likely(shown_by(last), features_of(last.program));
  }
  if (outcome.group != nullptr && outcome.group->finding) co_return outcome;
  if (lab_.stopping())
    co_return hit.trial.answers.empty() || is_tentative ? Outcome{}
                                                        : take_as_it_is(hit, outcome.group);

  const Trial reduced = reduction.trail.back();
  Cause cause = shown_by(reduced);
  Generalisation general;
  if (outcome.group == nullptr) {
    general = co_await generalise(lab_, reduced, reduction.minimal);
    outcome.effort += general.effort;
    cause.needs = general.needs;
    const Group* group = groups_.same_as(cause);
    if (group != nullptr && group->finding) {
      outcome.group = groups_.same_as(cause);
      co_return outcome;
    }
  }
  if (blows_up) {
    std::optional<Trial> regrown = reduced;
    if (reduced.verdict->tentative) regrown = co_await amplify(lab_, reduced, outcome.effort);
    if (regrown) proofs.push_back(*regrown);
    if (proofs.empty()) co_return Outcome{.effort = outcome.effort};
    // A reduced program that does not grow back may have lost the fault, so it tells nothing.
    if (!regrown) {
      cause.needs =
          apparent_needs(gen::shrink::Shrinker(proofs.back().program), *proofs.back().verdict);
    }
    reduction.trail = std::move(proofs);
    reduction.minimal = reduction.minimal && regrown;
  }
  co_await record(hit, std::move(reduction), std::move(cause), general.nearby, outcome);
  co_return outcome;
}

Task<bool> Inquiry::record(const Hit& hit, Reduction reduction, Cause cause, std::string nearby,
                           Outcome& outcome) {
  const std::string least = reduction.trail.back().program;
  const auto confirmed = co_await confirm(std::move(reduction.trail), outcome);
  if (!confirmed) {
    outcome.group = nullptr;
    co_return false;
  }
  // Hosts that were not asked may share the fault.
  if (Cause shown = shown_by(*confirmed); !cause.shows_like(shown)) {
    const Group* group = std::exchange(outcome.group, nullptr);
    shown.needs = group != nullptr ? group->cause.needs : cause.needs;
    cause = std::move(shown);
  }
  corpus::Finding finding = record_of(*confirmed, cause, lab_.examiner().roster());
  finding.original = hit.trial.program;
  finding.nearby = std::move(nearby);
  finding.reduced = confirmed->program == least && reduction.minimal;
  settle(std::move(finding), std::move(cause), outcome);
  co_return true;
}

Outcome Inquiry::look_into_history(const Hit& hit) {
  Outcome outcome;
  // A time near the limit, on a busy machine, is no sign of a fault.
  if (hit.trial.verdict->kind == "slow" || hit.trial.verdict->tentative) return outcome;
  // One that the lab remembered has no answers to keep.
  if (hit.trial.answers.empty()) return outcome;
  const auto history = lab_.stopping() ? std::nullopt : find_history(lab_, hit, outcome.effort);
  const Trial& trial = history ? history->trial : hit.trial;
  const std::string kind = history ? "history" : "flaky";
  // Spoilt state may strike any program, so the cause lies with what ran before.
  Cause cause = shown_by(trial);
  cause.symptom = kind + ": " + cause.symptom;
  if (history && history->earlier.size() == 1)
    cause.needs = telling_needs(features_of(history->earlier.front()));
  corpus::Finding finding = record_of(trial, cause, lab_.examiner().roster());
  finding.kind = kind;
  finding.original = hit.trial.program;
  finding.selt.clear();
  finding.reduced = history.has_value();
  if (history) finding.history = history->earlier;
  finding.reason =
      (history ? "It shows only after other programs have run in the same process. "
               : "It showed once, and neither alone nor after the same programs again. ") +
      finding.reason;
  settle(std::move(finding), std::move(cause), outcome);
  return outcome;
}

Outcome Inquiry::take_as_it_is(const Hit& hit, Group* group) {
  Outcome outcome{.group = group != nullptr ? group : groups_.likely(hit.shown, hit.features)};
  Cause cause = hit.shown;
  cause.needs = apparent_needs(gen::shrink::Shrinker(hit.trial.program), *hit.trial.verdict);
  corpus::Finding finding = record_of(hit.trial, cause, lab_.examiner().roster());
  settle(std::move(finding), std::move(cause), outcome);
  return outcome;
}

}  // namespace selfuzz::triage
