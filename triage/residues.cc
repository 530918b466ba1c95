#include "triage/residues.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "gen/shrink/sort.h"
#include "gen/shrink/steps.h"

namespace selfuzz::triage {
namespace {

// Empty if the program has no such construct, or is nothing else.
std::optional<std::string> without_need(const std::string& text, const Need& need) {
  const gen::shrink::Shrinker program(text);
  const gen::shrink::Subject& subject = program.subject();
  gen::shrink::Step step;
  for (size_t at = 0; at < subject.sites().size(); ++at) {
    const gen::shrink::Site& site = subject.sites()[at];
    if (!site.editable || !need.contains(gen::shrink::construct_of(*site.node))) continue;
    if (!site.parent) return std::nullopt;
    step.splices.push_back(replace(subject, site, literal_of(site).value_or(gen::Expression{"1"})));
    at = site.end - 1;
  }
  if (step.splices.empty()) return std::nullopt;
  return program.apply(program.placed(std::move(step)));
}

}  // namespace

std::vector<Trial> Residues::of(std::span<const Hit> hits, size_t most) {
  std::vector<const Hit*> suspects;
  for (const Hit& hit : hits) {
    for (const std::string& feature : hit.features) ++counts_[feature];
    if (groups_.certain(hit.shown, hit.features) == nullptr) suspects.push_back(&hit);
  }
  gen::shrink::sort_by(suspects, [&](const Hit* hit) {
    size_t rarest = SIZE_MAX;
    for (const std::string& feature : hit->features) rarest = std::min(rarest, counts_[feature]);
    return rarest;
  });
  std::vector<Trial> trials;
  for (const Hit* hit : suspects) {
    const Group* group = groups_.likely(hit->shown, hit->features);
    if (group == nullptr || trials.size() == most) continue;
    for (const Need& need : group->cause.needs) {
      auto residue = without_need(hit->trial.program, need);
      if (!residue) continue;
      trials.push_back({std::move(*residue)});
      break;
    }
  }
  return trials;
}

}  // namespace selfuzz::triage
