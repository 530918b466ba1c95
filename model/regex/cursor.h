#pragma once

#include <string_view>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

// A place in a pattern that is being read. It keeps the first refusal and then stands at the end,
// so that the parser unwinds without a check at every step.
class Cursor {
 public:
  static constexpr char32_t kNothing = kLastCodePoint + 1;

  explicit Cursor(std::u32string_view pattern) : pattern_(pattern) {}

  size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == pattern_.size(); }
  char32_t peek(size_t ahead = 0) const {
    return offset_ + ahead < pattern_.size() ? pattern_[offset_ + ahead] : kNothing;
  }
  char32_t take() { return at_end() ? kNothing : pattern_[offset_++]; }
  bool skip(char32_t letter) {
    if (peek() != letter) return false;
    ++offset_;
    return true;
  }

  void refuse(std::string_view reason) {
    if (!refused()) refusal_ = {reason, offset_};
    offset_ = pattern_.size();
  }
  bool refused() const { return !refusal_.reason.empty(); }
  const Refusal& refusal() const { return refusal_; }

 private:
  std::u32string_view pattern_;
  size_t offset_ = 0;
  Refusal refusal_;
};

inline bool is_one_of(char32_t letter, std::u32string_view letters) {
  return letters.find(letter) != std::u32string_view::npos;
}

}  // namespace selfuzz::model::regex
