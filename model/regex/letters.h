#pragma once

#include <compare>
#include <vector>

namespace selfuzz::model::regex {

inline constexpr char32_t kLastCodePoint = 0x10FFFF;

// A set of code points. A negated set holds the surrogates, which no subject does.
class Letters {
 public:
  struct Range {
    char32_t first;
    char32_t last;
    auto operator<=>(const Range&) const = default;
  };

  Letters() = default;
  // The ranges may overlap, and come in any order.
  explicit Letters(std::vector<Range> ranges);

  // Sorted, with a gap between each and the next.
  const std::vector<Range>& ranges() const { return ranges_; }
  bool contains(char32_t letter) const;
  bool intersects(const Letters& other) const;
  Letters negated() const;
  // With the other case of each ASCII letter, the Kelvin sign for k and the long s for s.
  Letters folded() const;

 private:
  bool overlaps(Range range) const;

  std::vector<Range> ranges_;
};

}  // namespace selfuzz::model::regex
