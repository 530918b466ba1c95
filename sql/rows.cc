#include "sql/rows.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace selfuzz::sql {
namespace {

class RowMatcher {
 public:
  explicit RowMatcher(const Tolerance& tolerated) : tolerated_(tolerated) {}

  bool passes(Gap gap) const { return gap == Gap::none || tolerated_(gap); }

  Gap in_order(const model::Value& ours, const model::Value& theirs) const {
    Gap gap = Gap::none;
    for (size_t row = 0; row < ours.size(); ++row)
      gap = graver(gap, between(ours.child(row), theirs.child(row)));
    return gap;
  }

  // Pairs off equal rows first, then ever less alike ones, so that the gap names what is wrong with
  // a row and not how it differs from some other. With ranks, a pair must share one.
  Gap in_any_order(const model::Value& ours, const model::Value& theirs,
                   std::span<const size_t> ranks) const {
    struct Pair {
      size_t distance, ours, theirs;
      Gap gap;
    };
    std::vector<Pair> pairs;
    std::vector<bool> ours_taken(ours.size());
    std::vector<bool> theirs_taken(ours.size());
    for (size_t left = 0; left < ours.size(); ++left) {
      for (size_t right = 0; right < ours.size() && !ours_taken[left]; ++right) {
        if (theirs_taken[right] || (!ranks.empty() && ranks[left] != ranks[right])) continue;
        size_t distance = 0;
        const Gap gap = between(ours.child(left), theirs.child(right), &distance);
        if (gap == Gap::none) ours_taken[left] = theirs_taken[right] = true;
        pairs.push_back({distance, left, right, gap});
      }
    }
    std::ranges::sort(pairs, {}, [](const Pair& pair) {
      return std::tie(pair.distance, pair.ours, pair.theirs);
    });
    Gap gap = Gap::none;
    for (const Pair& pair : pairs) {
      if (ours_taken[pair.ours] || theirs_taken[pair.theirs]) continue;
      ours_taken[pair.ours] = theirs_taken[pair.theirs] = true;
      gap = graver(gap, pair.gap);
    }
    return gap;
  }

 private:
  size_t gravity(Gap gap) const { return static_cast<size_t>(gap) + (passes(gap) ? 0 : 100); }
  Gap graver(Gap one, Gap other) const { return gravity(other) > gravity(one) ? other : one; }

  Gap between(const model::Value& ours, const model::Value& theirs,
              size_t* distance = nullptr) const {
    // A row that is a scalar comes back as one column of any name.
    if (ours.size() == 0) return gap_between(ours, theirs.size() == 1 ? theirs.child(0) : theirs);
    if (ours.size() != theirs.size()) return Gap::columns;
    Gap gap = Gap::none;
    for (size_t field = 0; field < ours.size(); ++field) {
      const model::Value* cell = theirs.find(ours.key(field));
      const Gap own = cell == nullptr ? Gap::columns : gap_between(ours.child(field), *cell);
      if (distance != nullptr) *distance += gravity(own);
      gap = graver(gap, own);
    }
    return gap;
  }

  const Tolerance& tolerated_;
};

}  // namespace

Gap gap_between_rows(const model::Value& in_memory, const model::Value& in_database,
                     std::span<const size_t> ranks, const Tolerance& tolerated) {
  if (in_memory.size() != in_database.size()) return Gap::rows;
  const RowMatcher matcher(tolerated);
  Gap gap = matcher.in_order(in_memory, in_database);
  if (gap != Gap::none && !ranks.empty()) gap = matcher.in_any_order(in_memory, in_database, ranks);
  if (matcher.passes(gap)) return gap;
  gap = matcher.in_any_order(in_memory, in_database, {});
  return matcher.passes(gap) ? Gap::order : gap;
}

}  // namespace selfuzz::sql
