// Operands aimed at the places where decimal cores break. Each is text that SEL reads as a number,
// and may have leading zeros or a minus sign, even on zero.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "decimal/operation.h"
#include "decimal/random.h"

namespace selfuzz::decimal {

enum class OperandClass : uint8_t {
  word_boundary,    // a mantissa within 2 of 2^31, 2^53, 2^63, 2^128 and the like
  limb_boundary,    // the same for 10^7, 10^9, 10^18, 10^38 and the like
  limb_pattern,     // limbs that are empty, half full or full: long division guesses these wrong
  scale_edge,       // a scale around 10, 18 or 38
  tie,              // half way between two results, or a hair from it
  nines,            // a carry or a borrow through every digit
  respelled,        // one value in two spellings
  zero_divisor,     // zero, however it is spelled
  rounds_to_zero,   // a negative number whose result is zero
  boundary_result,  // plain operands whose result is at a boundary
  word_overflow,    // operands that fit a machine word, with a result that just does not
  any_width,        // random digits
};
inline constexpr size_t kOperandClassCount = 12;
std::string_view name_of(OperandClass operand_class);

// No operand has more than `most` digits; where a class cannot fit, the operand is one digit.
// A run of digits whose length the class leaves free has at least `least`.
struct Width {
  size_t most = 80;
  size_t least = 1;
};

struct OperandPair {
  std::string a;
  // For round and power a count that keeps the result near the width; "0" when it is unused.
  std::string b;
};

OperandClass any_class(Random& random);
// The operations that the class is made for; empty if it is as hard for all.
std::span<const Operation> operations_for(OperandClass operand_class);
std::string hard_operand(Random& random, OperandClass operand_class, Width width = {});
// Of any class.
inline std::string hard_operand(Random& random, size_t most_digits) {
  return hard_operand(random, any_class(random), {most_digits});
}
// Operands that are hard together, for this operation.
OperandPair hard_pair(Random& random, Operation operation, OperandClass operand_class,
                      Width width = {});

}  // namespace selfuzz::decimal
