#include "model/regex/letters.h"

#include <algorithm>

namespace selfuzz::model::regex {

Letters::Letters(std::vector<Range> ranges) : ranges_(std::move(ranges)) {
  std::ranges::sort(ranges_);
  size_t kept = 0;
  for (const Range range : ranges_) {
    if (kept > 0 && range.first <= ranges_[kept - 1].last + 1) {
      ranges_[kept - 1].last = std::max(ranges_[kept - 1].last, range.last);
    } else {
      ranges_[kept++] = range;
    }
  }
  ranges_.resize(kept);
}

bool Letters::overlaps(Range range) const {
  const auto found = std::ranges::lower_bound(ranges_, range.first, {}, &Range::last);
  return found != ranges_.end() && found->first <= range.last;
}

bool Letters::contains(char32_t letter) const { return overlaps({letter, letter}); }

bool Letters::intersects(const Letters& other) const {
  if (other.ranges_.size() < ranges_.size()) return other.intersects(*this);
  return std::ranges::any_of(ranges_, [&](Range range) { return other.overlaps(range); });
}

Letters Letters::negated() const {
  std::vector<Range> gaps;
  char32_t next = 0;
  for (const Range range : ranges_) {
    if (range.first > next) gaps.push_back({next, range.first - 1});
    next = range.last + 1;
  }
  if (next <= kLastCodePoint) gaps.push_back({next, kLastCodePoint});
  return Letters(std::move(gaps));
}

Letters Letters::folded() const {
  constexpr char32_t kKelvinSign = 0x212A;
  constexpr char32_t kLongS = 0x17F;
  std::vector<Range> ranges = ranges_;
  for (char32_t lower = 'a', upper = 'A'; lower <= 'z'; ++lower, ++upper) {
    if (!contains(lower) && !contains(upper)) continue;
    ranges.insert(ranges.end(), {{lower, lower}, {upper, upper}});
    if (lower == 'k') ranges.push_back({kKelvinSign, kKelvinSign});
    if (lower == 's') ranges.push_back({kLongS, kLongS});
  }
  return Letters(std::move(ranges));
}

}  // namespace selfuzz::model::regex
