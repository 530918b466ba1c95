#include "model/regex/classes.h"

#include <optional>

namespace selfuzz::model::regex {
namespace {

using Ranges = std::vector<Letters::Range>;

// A set as it is written, since the i flag folds it before it is negated.
struct WrittenSet {
  Ranges members;
  bool negated = false;
};

// Reads \d, \w, \s or a capital of theirs, if one is next.
std::optional<WrittenSet> read_class_escape(Cursor& cursor) {
  const char32_t name = cursor.peek(1);
  if (cursor.peek() != '\\' || !is_one_of(name, U"dwsDWS")) return std::nullopt;
  cursor.take();
  cursor.take();
  const bool negated = is_one_of(name, U"DWS");
  if (is_one_of(name, U"dD")) return WrittenSet{{{'0', '9'}}, negated};
  if (is_one_of(name, U"sS")) return WrittenSet{{{'\t', '\r'}, {' ', ' '}}, negated};
  return WrittenSet{{{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}, negated};
}

// The specification does not list the metacharacters. These are ECMAScript's, as the hosts have it.
char32_t read_literal(Cursor& cursor, bool in_class) {
  const char32_t letter = cursor.take();
  if (in_class && letter == '[' && is_one_of(cursor.peek(), U":.=")) {
    cursor.refuse("a POSIX form in a class");
  }
  if (letter != '\\') return letter;
  if (cursor.skip('n')) return '\n';
  if (cursor.skip('r')) return '\r';
  if (cursor.skip('t')) return '\t';
  if (cursor.skip('f')) return '\f';
  if (in_class && cursor.skip('-')) return '-';
  if (!is_one_of(cursor.peek(), U"^$\\.*+?()[]{}|/")) {
    cursor.refuse("an escape outside the subset");
  }
  return cursor.take();
}

void read_class_member(Cursor& cursor, Ranges& members) {
  const auto range_follows = [&] { return cursor.peek() == '-' && cursor.peek(1) != ']'; };
  if (const auto escape = read_class_escape(cursor)) {
    if (escape->negated) cursor.refuse("a negated class escape in a class");
    if (range_follows()) cursor.refuse("a class escape that starts a range");
    members.insert(members.end(), escape->members.begin(), escape->members.end());
    return;
  }
  const char32_t first = read_literal(cursor, true);
  const char32_t last = range_follows() && cursor.skip('-') ? read_literal(cursor, true) : first;
  if (last < first) cursor.refuse("a range that runs backwards");
  members.push_back({first, last});
}

WrittenSet read_set(Cursor& cursor) {
  if (cursor.skip('.')) return {.negated = true};
  if (auto escape = read_class_escape(cursor)) return std::move(*escape);
  if (!cursor.skip('[')) {
    const char32_t letter = read_literal(cursor, false);
    return {{{letter, letter}}};
  }
  WrittenSet set{.negated = cursor.skip('^')};
  if (cursor.peek() == ']') cursor.refuse("a class that starts with ]");
  while (!cursor.at_end() && cursor.peek() != ']') read_class_member(cursor, set.members);
  if (!cursor.skip(']')) cursor.refuse("an unclosed class");
  return set;
}

}  // namespace

Letters read_letters(Cursor& cursor, bool ignore_case) {
  WrittenSet set = read_set(cursor);
  Letters letters(std::move(set.members));
  if (ignore_case) letters = letters.folded();
  if (set.negated) letters = letters.negated();
  return letters;
}

}  // namespace selfuzz::model::regex
