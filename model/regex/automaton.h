#pragma once

#include <cstdint>
#include <vector>

#include "model/regex/pattern.h"

namespace selfuzz::model::regex {

// A pattern as a program for a backtracking machine. Repeats keep a count and are never unrolled,
// so the program is about as long as the pattern.
struct Automaton {
  struct Instruction {
    enum class Code {
      kLetter,  // reads one of `letters`
      kStart,   // fails unless at the start of the subject
      kEnd,     // fails unless at its end
      kBranch,  // goes on, and on failure tries `target`
      kJump,    // goes to `target`
      kSave,    // stores the offset in `slot`
      kReset,   // zeroes the count in `slot`
      kRepeat,  // by that count, goes on into the body, out to `target`, or tries both
      kCount,   // adds one to that count and goes back to `target`
      kAccept,
    };

    Code code;
    uint32_t slot = 0;
    uint32_t target = 0;
    uint32_t min = 0;
    uint32_t max = 0;
    bool lazy = false;
    Letters letters;
  };

  explicit Automaton(const Term& pattern);

  std::vector<Instruction> program;
  // For the whole match and each capture, the slot of its start; its end is in the next.
  std::vector<uint32_t> span_slots;
  uint32_t slot_count = 0;
  uint64_t shortest = 0;

 private:
  uint32_t add(Instruction instruction);
  void emit(const Term& term);
  void emit_capture(const Term& body);
  void emit_choice(const Term& choice);
  void emit_repeat(const Term& repeat);
};

}  // namespace selfuzz::model::regex
