#include "gen/style.h"

#include <string>

namespace selfuzz::gen {
namespace {

using Words = std::vector<std::string_view>;
using namespace std::string_view_literals;

// Each pool holds characters that some runtime's own library treats alike and SEL does not, or
// that sit at the edge of an ASCII range or an encoding's.
const std::vector<Words> kCharacterPools = {
    {" ", "\t", "\n", "\r", "\v", "\f", "\0"sv, "\x1c", "\x1f", "\u0085", "\u00a0", "\u2003",
     "\u2028", "\u3000", "\ufeff"},
    {"k", "K", "\u212a", "s", "S", "\u017f", "i", "I", "\u0130", "\u0131", "\u00df", "\u00e9",
     "\u00c9", "\u03c2"},
    {"a", "z", "A", "Z", "@", "[", "`", "{", "_", "f", "g", "F", "G"},
    {"0", "1", "9", ".", "-", "+", "e", "/", ":", "_", " ", "\n", "\u0661", "\uff11", "\u00b2"},
    {"\x7f", "\u0080", "\u00ff", "\u07ff", "\u0800", "\ud7ff", "\ue000", "\ufffd", "\uffff",
     "\U00010000", "\U0001f600", "\U0010ffff", "\u0301"},
    {"\"", "'", "\\", "{", "}", "$", "#", "&", "%", ",", "=", "*", "(", "]", "^", "|", "\x01"},
};

const std::vector<Words> kFieldPools = {
    // Names that differ only in case, or that a join also uses for its binders.
    {"a", "A", "b", "B", "x", "X", "_1", "_2", "_", "_K", "_k"},
    // Keys that a runtime's own map turns into positions, or reorders.
    {"1", "2", "3", "0", "01", "1.0", "-1", "-0", "10", "4294967296", "1\n", "\u0661", "+1"},
    {"", " ", "a.b", "a,b", "a", "b", "ab", "\0"sv, "__proto__", "length", "\u00e9", "\"", "\n"},
};

const std::vector<Words> kBinderPools = {
    // Names that a variable, a field or a default binder has too.
    {"X", "x", "A", "B", "P", "_", "_K", "_1", "_2"},
    {"X", "x", "A", "B", "P", "_", "_K", "_1", "_2"},
    // Names with more than two spellings.
    {"XS", "Ys", "zs"},
};

Words sample(Random& random, const Words& pool, size_t count) {
  Words words;
  while (words.size() < count) words.push_back(random.pick(pool));
  return words;
}

// `share` in one program of `rarity`, else none.
size_t sometimes(Random& random, size_t rarity, size_t share) {
  return random.one_in(rarity) ? share : 0;
}

}  // namespace

std::string_view any_character(Random& random) { return random.pick(random.pick(kCharacterPools)); }

Style::Style(Random& random)
    : alphabet(random.one_in(2) ? Words{"a", "b"}
                                : sample(random, random.pick(kCharacterPools), 3)),
      fields(random.percent(70) ? Words{"p", "q", "r"}
                                : sample(random, random.pick(kFieldPools), 4)),
      binders(random.percent(70) ? Words{"X", "Y", "Z"} : random.pick(kBinderPools)),
      terse(random.one_in(3)),
      fractions(sometimes(random, 3, 60)),
      hard_numbers(sometimes(random, 10, 50)),
      dirty_cells(sometimes(random, 3, 30)),
      pipes(random.pick({0, 20, 90})),
      bare_bodies(random.pick({5, 20, 60})),
      stock_bodies(sometimes(random, 5, 70)),
      disguises(random.pick({5, 5, 5, 50})),
      misfits(sometimes(random, 6, 12)),
      failures(sometimes(random, 5, 12)),
      writes(sometimes(random, 5, 20)),
      near_misses(sometimes(random, 4, 25)),
      fallbacks(sometimes(random, 5, 40)) {
  if (random.one_in(2)) alphabet.push_back(random.one_in(2) ? "a" : any_character(random));
}

}  // namespace selfuzz::gen
