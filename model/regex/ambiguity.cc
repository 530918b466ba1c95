#include "model/regex/ambiguity.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "model/regex/positions.h"

namespace selfuzz::model::regex {
namespace {

constexpr uint64_t kMaxPairWork = 1 << 20;

// The most successors of `position` that read one code point.
size_t widest_overlap(const Positions& positions, const Positions::Position& position) {
  std::vector<std::pair<char32_t, int>> changes;
  for (const uint32_t successor : position.successors) {
    for (const Letters::Range range : positions.all[successor].letters->ranges()) {
      changes.emplace_back(range.first, 1);
      changes.emplace_back(range.last + 1, -1);
    }
  }
  std::ranges::sort(changes);
  int overlap = 0;
  int widest = 0;
  for (const auto& [letter, change] : changes) widest = std::max(widest, overlap += change);
  return widest;
}

bool is_over_budget(const Positions& positions) {
  size_t spent = positions.budget_spent;
  for (const auto& position : positions.all) {
    if (position.cycle != 0 || position.successors.size() < 2) continue;
    const size_t overlap = widest_overlap(positions, position);
    if (overlap >= 2) spent += std::bit_width(overlap - 1);
  }
  return spent > kAmbiguityBudget;
}

// Walks two paths at once over the same word. Two that part and meet again inside a cycle give a
// word that repeats in exponentially many ways. The walk goes on after that, since a host may build
// the whole graph of pairs before it looks, and the cost must allow for it.
std::optional<Refusal> check_cycles(Positions positions, uint64_t& steps) {
  auto& all = positions.all;
  std::vector<std::pair<uint32_t, uint32_t>> pending;
  for (uint32_t p = 0; p < all.size(); ++p) {
    if (all[p].cycle == 0) continue;
    std::erase_if(all[p].successors, [&](uint32_t q) { return all[q].cycle != all[p].cycle; });
    // No path enters a class that holds nothing.
    if (!all[p].letters->ranges().empty()) pending.emplace_back(p, p);
  }
  std::unordered_set<uint64_t> parted;
  uint64_t work = 0;
  std::optional<Refusal> refusal;
  while (!pending.empty()) {
    const auto [p, r] = pending.back();
    pending.pop_back();
    work += all[p].successors.size() * all[r].successors.size();
    if (work > kMaxPairWork) return refusal.value_or(kTooLarge);
    for (const uint32_t next_p : all[p].successors) {
      for (const uint32_t next_r : all[r].successors) {
        ++steps;
        if (!all[next_p].letters->intersects(*all[next_r].letters)) continue;
        if (next_p == next_r) {
          if (p != r) refusal = Refusal{"a cycle that reads one word in two ways"};
        } else if (parted.insert(uint64_t{next_p} << 32 | next_r).second) {
          pending.emplace_back(next_p, next_r);
        }
      }
    }
  }
  return refusal;
}

}  // namespace

std::optional<Refusal> check_ambiguity(Term pattern, uint64_t& steps) {
  auto positions = build_positions(pattern, steps);
  if (!positions) return positions.error();
  if (is_over_budget(*positions)) return kOverBudget;
  return check_cycles(std::move(*positions), steps);
}

}  // namespace selfuzz::model::regex
