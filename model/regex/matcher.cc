#include "model/regex/matcher.h"

namespace selfuzz::model::regex {
namespace {

class Matcher {
 public:
  Matcher(const Automaton& automaton, std::u32string_view subject)
      : automaton_(automaton), subject_(subject), slots_(automaton.slot_count) {}

  // A failure leaves the slots as it found them.
  bool matches_at(uint32_t start, Steps& steps) {
    next_ = 0;
    offset_ = start;
    while (automaton_.program[next_].code != Automaton::Instruction::Code::kAccept) {
      if (++steps.used > steps.limit) return false;
      if (!execute(automaton_.program[next_++]) && !backtrack()) return false;
    }
    return true;
  }

  Match spans() const {
    Match match;
    match.reserve(automaton_.span_slots.size());
    for (const uint32_t slot : automaton_.span_slots) {
      match.push_back({slots_[slot], slots_[slot + 1]});
    }
    return match;
  }

 private:
  // A choice not yet tried (an instruction and an offset), or a slot and the value it had.
  struct Undo {
    uint32_t is_choice : 1;
    uint32_t where : 31;
    uint32_t value;
  };

  bool execute(const Automaton::Instruction& instruction) {
    using enum Automaton::Instruction::Code;
    switch (instruction.code) {
      case kLetter:
        if (offset_ == subject_.size()) return false;
        return instruction.letters.contains(subject_[offset_++]);
      case kStart:
        return offset_ == 0;
      case kEnd:
        return offset_ == subject_.size();
      case kBranch:
        choose(next_, instruction.target);
        break;
      case kSave:
        store(instruction.slot, offset_);
        break;
      case kReset:
        store(instruction.slot, 0);
        break;
      case kRepeat:
        repeat(instruction);
        break;
      case kCount:
        store(instruction.slot, slots_[instruction.slot] + 1);
        [[fallthrough]];
      case kJump:
        next_ = instruction.target;
        break;
      case kAccept:
        break;
    }
    return true;
  }

  void repeat(const Automaton::Instruction& instruction) {
    const uint32_t count = slots_[instruction.slot];
    if (count < instruction.min) return;
    if (count == instruction.max) {
      next_ = instruction.target;
    } else if (instruction.lazy) {
      choose(instruction.target, next_);
    } else {
      choose(next_, instruction.target);
    }
  }

  void choose(uint32_t preferred, uint32_t other) {
    trail_.push_back({true, other, offset_});
    next_ = preferred;
  }

  void store(uint32_t slot, uint32_t value) {
    trail_.push_back({false, slot, slots_[slot]});
    slots_[slot] = value;
  }

  bool backtrack() {
    while (!trail_.empty()) {
      const Undo undo = trail_.back();
      trail_.pop_back();
      if (undo.is_choice) {
        next_ = undo.where;
        offset_ = undo.value;
        return true;
      }
      slots_[undo.where] = undo.value;
    }
    return false;
  }

  const Automaton& automaton_;
  std::u32string_view subject_;
  std::vector<uint32_t> slots_;
  std::vector<Undo> trail_;
  uint32_t next_ = 0;
  uint32_t offset_ = 0;
};

}  // namespace

std::optional<Match> find_match(const Automaton& automaton, std::u32string_view subject,
                                size_t from, Steps& steps) {
  steps.used += automaton.slot_count;
  Matcher matcher(automaton, subject);
  for (size_t start = from; start + automaton.shortest <= subject.size() && !steps.exhausted();
       ++start) {
    if (matcher.matches_at(start, steps)) return matcher.spans();
  }
  return std::nullopt;
}

}  // namespace selfuzz::model::regex
