// A pumped program repeats a unit of text hundreds or thousands of times. These find the repeats,
// so that it can be shrunk by their number, taken apart without them, and written short.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/syntax.h"

namespace selfuzz::gen::shrink {

inline constexpr uint32_t kLeastRunCount = 8;
inline constexpr uint32_t kLeastRunBytes = 24;
inline constexpr uint32_t kLongestUnit = 256;

struct Run {
  uint32_t begin = 0;
  uint32_t period = 0;
  uint32_t count = 0;
  uint32_t end() const { return begin + period * count; }
  std::string_view unit(std::string_view text) const { return text.substr(begin, period); }
};

// In order and disjoint.
std::vector<Run> find_runs(std::string_view text);

// The units of `other` for each unit of `lead`, if their counts suggest that they open and close
// one construct. Else 0.
uint32_t units_in_step(const Run& lead, const Run& other);

// The text with all but a few units of each run cut out, which parses even if the whole is nested
// too deeply to.
struct Skeleton {
  explicit Skeleton(std::string_view whole);

  // The place in the whole text of a place in the skeleton.
  uint32_t in_whole(uint32_t offset) const;

  struct Cut {
    uint32_t at;
    uint32_t bytes;
  };
  std::string text;
  std::vector<Run> runs;
  std::vector<Cut> cuts;
};

// Each run as «unit»×count. Empty if there is none, or the text has such marks itself.
std::optional<std::string> compact(std::string_view text);
// The inverse. Empty if the marks are malformed, or the result would pass 64 MB.
std::optional<std::string> expand(std::string_view compacted);

}  // namespace selfuzz::gen::shrink
