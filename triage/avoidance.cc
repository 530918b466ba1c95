#include "triage/avoidance.h"

#include <algorithm>

#include "corpus/hash.h"

namespace selfuzz::triage {
namespace {

// How many programs to avoid for each that is let through, at first. A hang costs a second or
// more, and a crash only a restart.
constexpr uint64_t kBlowUpInterval = 16;
constexpr uint64_t kCrashInterval = 2;
constexpr size_t kMostOnTrial = 10'000;

// Far cheaper than features_of, and true wherever that could find the needs.
bool may_mention(std::string_view program, const Need& need) {
  return std::ranges::any_of(need, [&](const std::string& feature) {
    return std::isupper(static_cast<uint8_t>(feature.front())) == 0 || program.contains(feature);
  });
}

}  // namespace

void Avoidance::take_in_new_groups() {
  for (; groups_seen_ < groups_.all().size(); ++groups_seen_) {
    const Group& group = groups_.all()[groups_seen_];
    const bool is_fatal = group.cause.symptom == kBlowUp || group.kind == "crash";
    if (!is_fatal || group.cause.needs.empty() || group.standing == corpus::Standing::returned)
      continue;
    hazards_.push_back(
        {&group, (group.program.size() + model::opinion_of(group.program).cost) / 2});
  }
}

bool Avoidance::should_avoid(const std::string& program, const model::Opinion& opinion) {
  take_in_new_groups();
  std::optional<Features> features;
  for (size_t at = 0; at < hazards_.size(); ++at) {
    Hazard& hazard = hazards_[at];
    const Cause& cause = hazard.group->cause;
    if (program.size() + opinion.cost < hazard.least_work ||
        !std::ranges::all_of(cause.needs,
                             std::bind_front(may_mention, std::string_view(program)))) {
      continue;
    }
    if (!features) features = features_of(program);
    if (!cause.is_possible_in(*features)) continue;
    const uint64_t interval = cause.symptom == kBlowUp ? kBlowUpInterval : kCrashInterval;
    if (++hazard.avoided <= interval * hazard.harmful * hazard.harmful / (1 + hazard.harmless))
      return true;
    hazard.avoided = 0;
    if (on_trial_.size() == kMostOnTrial) on_trial_.clear();
    on_trial_.emplace(corpus::hash(program), at);
  }
  return false;
}

void Avoidance::learn(std::span<const Trial> batch) {
  for (const Trial& trial : batch) {
    if (on_trial_.empty()) return;
    const auto tried = on_trial_.extract(corpus::hash(trial.program));
    if (tried.empty() || (trial.verdict && trial.verdict->tentative)) continue;
    Hazard& hazard = hazards_[tried.mapped()];
    ++(trial.verdict && trial.verdict->symptom == hazard.group->cause.symptom ? hazard.harmful
                                                                              : hazard.harmless);
  }
}

}  // namespace selfuzz::triage
