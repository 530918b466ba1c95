#pragma once

#include "sql/memory.h"

namespace selfuzz::sql {

// What one node was given and gave, in memory. Excuses and signatures rest on it.
struct Operands {
  bool null = false;
  bool bytes = false;
  bool boolean = false;
  // Text that spells a number, and text that does not.
  bool numeral = false;
  bool word = false;
  // Anything but printable ASCII.
  bool unusual_text = false;
  bool non_ascii = false;
  bool nul_character = false;
  // The most of each in any number, the result included.
  size_t digits = 0;
  size_t whole_digits = 0;
  size_t scale = 0;
};

// For the arguments of a step, over all rows; for an aggregate, over all elements.
Operands operands_of(const model::Node& node, const Memory& memory, const RowChoice& row);

}  // namespace selfuzz::sql
