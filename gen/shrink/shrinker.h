// Steps that may make a program simpler. Which of them keep its fault is for the caller to find
// out.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gen/shrink/runs.h"
#include "gen/shrink/subject.h"

namespace selfuzz::gen::shrink {

struct Splice {
  model::Span span;
  std::string text;
};

struct Step {
  // In order and disjoint.
  std::vector<Splice> splices;
  // Makes each splice in every unit of the run that it lies in.
  bool throughout = false;
  // Removes only what looks at a result, so the same fault may show with another face.
  bool unwraps = false;
  // Puts the one plain observer in place of any other, so it counts as simpler whatever it weighs.
  bool settles = false;
  // For a search on a number: which number, and the value tried. If a value fails, so will less.
  std::string ladder;
  uint64_t rung = 0;
};

// In the order in which to use them. Within a pass the boldest steps come first.
enum class Pass : uint8_t {
  sizes,      // repeat counts and large numbers, by orders of magnitude
  structure,  // directives, statements, arguments, subexpressions
  details,    // literals, patterns, names, layout
  bytes,      // tokens and characters, for what the tree does not show
  faces,      // what only observes the fault
  synonyms,   // a simpler builtin, or a plain unit to repeat
  counts,     // repeat counts and numbers, exactly
};

// A strict order on programs, simplest first, so that shrinking ends and tends to one program.
struct Weight {
  explicit Weight(std::string_view program);
  auto operator<=>(const Weight&) const = default;

  // It has no tree.
  bool broken = false;
  // Tokens and their bytes. The length of a run hardly counts.
  size_t tokens = 0;
  size_t unspaced_bytes = 0;
  bool untidy = false;
  size_t bytes = 0;
  std::string ranks;
};

// The program as the model prints it, with raw literals where they are shorter.
// A part that does not parse is left as it is.
std::string tidy(std::string_view program);

class Shrinker {
 public:
  explicit Shrinker(std::string program);

  const std::string& program() const { return program_; }
  const Skeleton& skeleton() const { return skeleton_; }
  // The skeleton taken apart; its spans are not the program's.
  const Subject& subject() const { return subject_; }

  std::vector<Step> steps(Pass pass) const;
  // A step on the subject as a step on the program.
  Step placed(Step step) const;
  // A tidy program stays tidy.
  std::string apply(const Step& step) const;

 private:
  std::string program_;
  Skeleton skeleton_;
  Subject subject_;
  bool is_tidy_;
};

// One step that makes as many of these as do not overlap, preferring the first.
Step merged(std::span<const Step> steps);

}  // namespace selfuzz::gen::shrink
