#include "triage/backlog.h"

#include <algorithm>

#include "gen/shrink/sort.h"

namespace selfuzz::triage {
namespace {

// Unexplained hits with one look may have many causes, as all wrong values do.
constexpr size_t kUnexplainedKept = 24;
constexpr size_t kExplainedKept = 6;
constexpr double kEffortPerMiss = 250;

bool holds_more_than(const Hit& hit, const Features& cleared) {
  return std::ranges::any_of(hit.features, [&](const std::string& feature) {
    return !cleared.contains(feature) && rank_of(feature) != Rank::plumbing;
  });
}

}  // namespace

bool Backlog::Pile::is_due() const {
  return !hits.empty() && added >= (explained ? misses : misses / 2);
}

std::string Backlog::pile_of(const Hit& hit, bool& explained) {
  const Group* group = groups_.likely(hit.shown, hit.features);
  explained = group != nullptr;
  return explained ? group->id + " " + hit.trial.verdict->signature : hit.look;
}

void Backlog::add(Hit hit) {
  const Group* group = groups_.certain(hit.shown, hit.features);
  if (group != nullptr && group->finding) return;
  bool explained = false;
  Pile& pile = piles_[pile_of(hit, explained)];
  pile.explained = explained;
  ++pile.added;
  // A new fault behind an old one is likeliest in a program that holds something not yet tried.
  const auto promise = [&](const Hit& each) {
    return std::pair(!holds_more_than(each, pile.cleared), each.trial.program.size());
  };
  const auto place = std::ranges::upper_bound(pile.hits, promise(hit), {}, promise);
  pile.hits.insert(place, std::move(hit));
  if (pile.hits.size() > (explained ? kExplainedKept : kUnexplainedKept)) pile.hits.pop_back();
}

// A new group may explain hits that are already waiting.
void Backlog::sort_out() {
  if (std::exchange(groups_seen_, groups_.all().size()) == groups_.all().size()) return;
  std::vector<Hit> moved;
  for (auto& [name, pile] : piles_) {
    for (Hit& hit : std::exchange(pile.hits, {})) {
      bool explained = false;
      (pile_of(hit, explained) == name ? pile.hits : moved).push_back(std::move(hit));
    }
  }
  for (Hit& hit : moved) add(std::move(hit));
}

std::vector<Backlog::Pick> Backlog::pick(size_t most, size_t per_pile, Wanted wanted) {
  sort_out();
  std::vector<std::pair<const std::string, Pile>*> due;
  for (auto& entry : piles_) {
    const Pile& pile = entry.second;
    const Wanted rank = pile.explained    ? Wanted::any
                        : pile.misses > 0 ? Wanted::unexplained
                                          : Wanted::promising;
    if (pile.is_due() && rank >= wanted) due.push_back(&entry);
  }
  gen::shrink::sort_by(due, [](const auto* entry) {
    const Pile& pile = entry->second;
    return std::tuple(pile.explained, pile.misses, pile.hits.front().trial.program.size());
  });
  std::vector<Pick> picks;
  for (auto* entry : due) {
    Pile& pile = entry->second;
    const size_t share = pile.explained ? 1 : per_pile;
    for (size_t taken = 0; taken < share && picks.size() < most && !pile.hits.empty(); ++taken) {
      picks.push_back({std::move(pile.hits.front()), entry->first, pile.explained});
      pile.hits.erase(pile.hits.begin());
      pile.added = 0;
    }
  }
  return picks;
}

void Backlog::report(const Pick& pick, bool found_something, double effort) {
  Pile& pile = piles_.at(pick.pile);
  pile.misses =
      found_something ? 0 : pile.misses + 1 + static_cast<size_t>(effort / kEffortPerMiss);
  if (!found_something) pile.cleared.insert(pick.hit.features.begin(), pick.hit.features.end());
}

}  // namespace selfuzz::triage
