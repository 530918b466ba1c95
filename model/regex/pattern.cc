#include "model/regex/pattern.h"

#include <algorithm>

#include "model/limits.h"
#include "model/regex/classes.h"
#include "model/regex/cursor.h"

namespace selfuzz::model::regex {
namespace {

// Works out a term's lengths from those of its children.
void measure(Term& term) {
  using enum Term::Kind;
  term.shortest = term.kind == kChoice ? kEndless : term.kind == kLetter ? 1 : 0;
  term.longest = term.kind == kLetter ? 1 : 0;
  for (const Term& child : term.children) {
    if (term.kind == kChoice) {
      term.shortest = std::min(term.shortest, child.shortest);
      term.longest = std::max(term.longest, child.longest);
    } else {
      const bool endless = term.max == kUnbounded && child.longest > 0;
      term.shortest = std::min(term.shortest + child.shortest * term.min, kEndless);
      term.longest =
          endless ? kEndless : std::min(term.longest + child.longest * term.max, kEndless);
    }
  }
}

class PatternParser {
 public:
  PatternParser(std::u32string_view pattern, bool ignore_case)
      : cursor_(pattern), ignore_case_(ignore_case) {}

  std::expected<Term, Refusal> read_pattern() {
    Term pattern = read_choice();
    if (!cursor_.at_end()) cursor_.refuse("a ) that closes nothing");
    if (cursor_.refused()) return std::unexpected(cursor_.refusal());
    return pattern;
  }

 private:
  Term start(Term::Kind kind) const { return {.kind = kind, .begin = cursor_.offset()}; }

  Term finish(Term term) const {
    const bool is_list = term.kind == Term::Kind::kSequence || term.kind == Term::Kind::kChoice;
    if (is_list && term.children.size() == 1) return std::move(term.children.front());
    term.end = cursor_.offset();
    measure(term);
    return term;
  }

  Term read_choice() {
    Term choice = start(Term::Kind::kChoice);
    do {
      choice.children.push_back(read_sequence());
    } while (cursor_.skip('|'));
    return finish(std::move(choice));
  }

  Term read_sequence() {
    Term sequence = start(Term::Kind::kSequence);
    while (!cursor_.at_end() && !is_one_of(cursor_.peek(), U"|)")) {
      sequence.children.push_back(read_item());
    }
    return finish(std::move(sequence));
  }

  Term read_item() {
    Term atom = start(Term::Kind::kLetter);
    // A quantifier after an anchor, or after another quantifier, is refused as the next item.
    if (is_one_of(cursor_.peek(), U"^$")) {
      atom.kind = cursor_.take() == '^' ? Term::Kind::kStart : Term::Kind::kEnd;
      return finish(std::move(atom));
    }
    if (is_one_of(cursor_.peek(), U"*+?{")) cursor_.refuse("a quantifier with nothing to repeat");
    if (is_one_of(cursor_.peek(), U"]}")) cursor_.refuse("a bracket that closes nothing");
    if (cursor_.skip('(')) {
      read_group(atom);
    } else {
      atom.letters = read_letters(cursor_, ignore_case_);
    }
    atom = finish(std::move(atom));
    if (!is_one_of(cursor_.peek(), U"*+?{")) return atom;
    Term repeat{.kind = Term::Kind::kRepeat, .begin = atom.begin};
    repeat.children.push_back(std::move(atom));
    read_quantifier(repeat);
    return finish(std::move(repeat));
  }

  void read_group(Term& group) {
    group.kind = Term::Kind::kGroup;
    if (++groups_ > kMaxRegexGroups) cursor_.refuse("too many groups");
    if (++depth_ > kMaxDepth) cursor_.refuse("groups nested too deep");
    if (!cursor_.skip('?')) {
      group.capture = ++captures_;
    } else if (!cursor_.skip(':')) {
      cursor_.refuse("a kind of group outside the subset");
    }
    group.children.push_back(read_choice());
    if (!cursor_.skip(')')) cursor_.refuse("an unclosed group");
    --depth_;
  }

  void read_quantifier(Term& repeat) {
    const char32_t mark = cursor_.take();
    if (mark == '{') {
      repeat.min = repeat.max = read_bound();
      if (cursor_.skip(',')) repeat.max = cursor_.peek() == '}' ? kUnbounded : read_bound();
      if (!cursor_.skip('}')) cursor_.refuse("an unclosed quantifier");
      if (repeat.max < repeat.min) cursor_.refuse("bounds that run backwards");
    } else {
      repeat.min = mark == '+' ? 1 : 0;
      repeat.max = mark == '?' ? 1 : kUnbounded;
    }
    repeat.lazy = cursor_.skip('?');
  }

  uint32_t read_bound() {
    const auto digit_follows = [&] { return is_one_of(cursor_.peek(), U"0123456789"); };
    if (!digit_follows()) cursor_.refuse("a quantifier without a bound");
    uint32_t bound = 0;
    while (digit_follows()) {
      bound = bound * 10 + (cursor_.take() - '0');
      if (bound > kMaxRegexQuantifier) cursor_.refuse("a bound that is too large");
    }
    return bound;
  }

  Cursor cursor_;
  bool ignore_case_;
  int64_t groups_ = 0;
  size_t captures_ = 0;
  int64_t depth_ = 0;
};

}  // namespace

std::expected<Term, Refusal> parse(std::u32string_view pattern, bool ignore_case) {
  if (std::ssize(pattern) > kMaxRegexPattern) {
    return std::unexpected(Refusal{"a pattern that is too long", kMaxRegexPattern});
  }
  return PatternParser(pattern, ignore_case).read_pattern();
}

}  // namespace selfuzz::model::regex
