#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

// Work done, in steps of a backtracking engine: one tries one letter or takes one branch. A step
// takes the model a few nanoseconds. Calls add to `used`, and give up once it passes `limit`.
struct Steps {
  uint64_t limit = UINT64_MAX;
  uint64_t used = 0;
  bool exhausted() const { return used > limit; }
};

// Code points of the subject, from 0. A capture that took no part is empty.
struct Span {
  size_t begin = 0;
  size_t end = 0;
  bool operator==(const Span&) const = default;
};
// The whole match, then each capture.
using Match = std::vector<Span>;

struct Automaton;

// A pattern that SPEC 7.8 accepts. Cheap to copy.
class Regex {
 public:
  // A refusal is E_REGEX_SYNTAX. `ignore_case` has no effect on a pattern that is not ASCII: the
  // call must then raise E_BAD_ARG when it runs (see is_ascii). The analysis is bounded by its own
  // caps, so it adds to `steps` but always finishes.
  static std::expected<Regex, Refusal> compile(std::u32string_view pattern, bool ignore_case,
                                               Steps& steps);

  bool is_ascii() const { return is_ascii_; }
  size_t capture_count() const;

  // The leftmost match that starts at or after `from`. Nothing when there is none, or when `steps`
  // ran out: the caller must look.
  std::optional<Match> search(std::u32string_view subject, size_t from, Steps& steps) const;

 private:
  std::shared_ptr<const Automaton> automaton_;
  bool is_ascii_ = true;
};

}  // namespace selfuzz::model::regex
