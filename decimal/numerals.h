#pragma once

#include <string>

#include "decimal/operands.h"

namespace selfuzz::decimal {

// The pieces that hard operands are made of.
class Numerals {
 public:
  Numerals(Random& random, Width width) : random_(random), width_(width) {}

  // One number of the class. It may be somewhat wider than asked.
  std::string of_class(OperandClass operand_class);

  // Up to half the width, with each order of magnitude as likely as the next.
  size_t length();
  // Random digits; the first is not zero.
  std::string digits(size_t count);
  // Short, and never zero.
  std::string plain();
  // A whole number at a word or limb boundary.
  std::string boundary();
  // A whole number just too large for a machine word.
  std::string past_word();
  // A number that ends half way between two at `scale`, or a hair from there.
  std::string tie_at(size_t scale);
  // Negative, and too small to show at `scale`.
  std::string vanishing_at(size_t scale);
  // The same value with more zeros at either end.
  std::string respell(std::string number);
  // The number whose last `scale` of `digits` follow the point; one in three is negative.
  std::string place(std::string_view digits, size_t scale);

 private:
  std::string place(std::string_view digits);
  const std::string& word_boundary();
  std::string limb_boundary();
  std::string limb_pattern();

  Random& random_;
  Width width_;
};

// The digits after the point.
size_t scale_of(std::string_view number);

}  // namespace selfuzz::decimal
