#include "model/regex/automaton.h"

namespace selfuzz::model::regex {

using Code = Automaton::Instruction::Code;

Automaton::Automaton(const Term& pattern) : shortest(pattern.shortest) {
  emit_capture(pattern);
  add({Code::kAccept});
}

uint32_t Automaton::add(Instruction instruction) {
  program.push_back(std::move(instruction));
  return program.size() - 1;
}

void Automaton::emit(const Term& term) {
  if (term.kind == Term::Kind::kLetter) {
    add({.code = Code::kLetter, .letters = term.letters});
  } else if (term.kind == Term::Kind::kStart) {
    add({Code::kStart});
  } else if (term.kind == Term::Kind::kEnd) {
    add({Code::kEnd});
  } else if (term.kind == Term::Kind::kChoice) {
    emit_choice(term);
  } else if (term.kind == Term::Kind::kRepeat) {
    emit_repeat(term);
  } else if (term.capture > 0) {
    emit_capture(term.children.front());
  } else {
    for (const Term& child : term.children) emit(child);
  }
}

void Automaton::emit_capture(const Term& body) {
  const uint32_t slot = slot_count;
  slot_count += 2;
  span_slots.push_back(slot);
  add({Code::kSave, slot});
  emit(body);
  add({Code::kSave, slot + 1});
}

void Automaton::emit_choice(const Term& choice) {
  std::vector<uint32_t> exits;
  for (size_t i = 0; i + 1 < choice.children.size(); ++i) {
    const uint32_t branch = add({Code::kBranch});
    emit(choice.children[i]);
    exits.push_back(add({Code::kJump}));
    program[branch].target = program.size();
  }
  emit(choice.children.back());
  for (const uint32_t exit : exits) program[exit].target = program.size();
}

// No loop's body can match nothing, so every way round reads a letter.
void Automaton::emit_repeat(const Term& repeat) {
  const uint32_t slot = slot_count++;
  add({Code::kReset, slot});
  const uint32_t head = add({Code::kRepeat, slot, 0, repeat.min, repeat.max, repeat.lazy});
  emit(repeat.children.front());
  add({Code::kCount, slot, head});
  program[head].target = program.size();
}

}  // namespace selfuzz::model::regex
