#pragma once

#include <cstdint>
#include <expected>
#include <string_view>
#include <vector>

#include "model/regex/letters.h"

namespace selfuzz::model::regex {

inline constexpr uint32_t kUnbounded = UINT32_MAX;
inline constexpr uint64_t kEndless = uint64_t{1} << 40;

// One node of a pattern's tree.
struct Term {
  enum class Kind {
    kLetter,    // a literal, `.`, an escape or a class
    kStart,     // ^
    kEnd,       // $
    kSequence,  // no children (the empty pattern), or two or more
    kChoice,    // two or more children
    kGroup,     // one child
    kRepeat,    // one child
  };

  Kind kind = Kind::kSequence;
  // The code points of the pattern that spell this term, from 0: cut them out to shrink it.
  size_t begin = 0;
  size_t end = 0;
  std::vector<Term> children;
  Letters letters;     // kLetter: what it matches, after folding and negation
  size_t capture = 0;  // kGroup: its number from 1, or 0 for (?: )
  uint32_t min = 1;    // kRepeat
  uint32_t max = 1;    // kRepeat; may be kUnbounded
  bool lazy = false;   // kRepeat
  // The lengths of the shortest and longest text that it can match, held at kEndless.
  uint64_t shortest = 0;
  uint64_t longest = 0;

  bool is_loop() const { return kind == Kind::kRepeat && max > 1; }
};

// Why a pattern is outside SEL's subset.
struct Refusal {
  std::string_view reason;  // a string literal
  size_t offset = 0;        // in code points, from 0
};

// Checks the syntax and the size caps only: Regex::compile applies the other rules.
std::expected<Term, Refusal> parse(std::u32string_view pattern, bool ignore_case = false);

}  // namespace selfuzz::model::regex
