#include "gen/patterns.h"

#include <fmt/core.h>

#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using namespace std::string_view_literals;

constexpr size_t kWordsPerPattern = 3;
constexpr std::string_view kMetacharacters = "\\^$.|?*+()[]{}";

// What PCRE, ECMAScript, Python, cl-ppcre, RE2 or Rust accept beyond the shared subset, or read
// differently from one another.
constexpr std::string_view kPrivateSyntax[] = {
    "(?i)",      "(?s)",         "(?x)",    "(?i:a)",    "(?=a)",   "(?!a)",     "(?<=a)",
    "(?<!a)",    "(?>a)",        "(?<n>a)", "(?P<n>a)",  "(?#a)",   "(?|a)",     "(?R)",
    "(?1)",      "(?(1)a)",      "(*F)",    "(*ACCEPT)", "(*UTF)",  "(?",        "(?:)",
    "()",        "[]",           "[^]",     "[]a]",      "[^]a]",   "[:alpha:]", "[[:alpha:]]",
    "[:",        "[.",           "[=",      ":]",        "&&",      "--",        "~~",
    "||",        "\\p{L}",       "\\pL",    "\\x41",     "\\x{41}", "\\u0041",   "\\u{41}",
    "\\cA",      "\\k<n>",       "\\Qa\\E", "\\01",      "{,1}",    "{1, 2}",    "{ 1}",
    "{2,1}",     "{01}",         "{,}",     "{}",        "{1",      "*+",        "++",
    "?+",        "{1}+",         "{1}{2}",  "{1000}",    "{1001}",  "{65535}",   "{65536}",
    "{0,65536}", "{4294967297}", "{\u0661}"};

std::string escaped_character(std::string_view character, bool in_class) {
  if (character == "\n") return "\\n";
  if (character == "\t") return "\\t";
  if (character == "\r") return "\\r";
  if (character == "\f") return "\\f";
  const std::string_view special = in_class ? "\\]" : kMetacharacters;
  return (special.contains(character) ? "\\" : "") + std::string(character);
}

Pattern matching_one_of(Builder& builder, std::string text,
                        const std::vector<std::string_view>& characters) {
  Pattern pattern{std::move(text)};
  while (pattern.words.size() < kWordsPerPattern) {
    pattern.words.emplace_back(builder.random.pick(characters));
  }
  return pattern;
}

Pattern character_class(Builder& builder) {
  Random& random = builder.random;
  const bool negated = random.one_in(3);
  // Dense in the characters that mean something in a class, in some engine.
  const bool punctuated = random.one_in(3);
  std::string text = negated ? "[^" : "[";
  std::vector<std::string_view> members = {random.pick(builder.style.alphabet)};
  // Every character, or none.
  if (random.one_in(20)) text += random.pick({"\0-\U0010ffff"sv, "\0-\ud7ff\ue000-\U0010ffff"sv});
  for (size_t count = 1 + random.below(punctuated ? 4 : 2); count > 0; --count) {
    if (random.one_in(6)) {
      text += random.pick({"\\d", "\\w", "\\s", "\\d", "\\w", "\\s", "\\D", "a-z", "A-Z", "0-9"});
      continue;
    }
    if (random.one_in(25)) {
      text += random.pick({"\0-\U0010ffff"sv, "\0-\ud7ff"sv, "\ue000-\U0010ffff"sv, " -\uffff"sv});
      continue;
    }
    auto member = [&] {
      members.push_back(punctuated
                            ? random.pick<std::string_view>({"[", "[", ":", ".", "=", "-", "^", "&",
                                                             "~", "|", "+", "!", "]", "a"})
                            : random.pick(builder.style.alphabet));
      return members.back();
    };
    std::string_view low = member();
    if (random.one_in(3)) {
      std::string_view high = member();
      if (high < low && random.percent(90)) std::swap(low, high);
      text += escaped_character(low, true) + "-" + escaped_character(high, true);
    } else {
      text += escaped_character(low, true);
    }
  }
  return matching_one_of(builder, text + "]", negated ? builder.style.alphabet : members);
}

Pattern pattern_atom(Builder& builder, int depth) {
  Random& random = builder.random;
  if (depth > 0 && random.percent(45)) {
    Pattern inner = some_pattern(builder, depth - 1);
    inner.text = (random.percent(70) ? "(" : "(?:") + inner.text + ")";
    return inner;
  }
  switch (random.below(10)) {
    case 0:
      return matching_one_of(builder, ".", builder.style.alphabet);
    case 1:
    case 2:
      return character_class(builder);
    case 3:
      return matching_one_of(
          builder, random.pick({"\\d", "\\w", "\\s", "\\D", "\\W", "\\S"}),
          {"0", "9", "_", " ", "\v", any_character(random), any_character(random)});
    default: {
      const std::string_view character = random.pick(builder.style.alphabet);
      return matching_one_of(builder, escaped_character(character, false), {character});
    }
  }
}

Pattern pattern_branch(Builder& builder, int depth) {
  Random& random = builder.random;
  Pattern branch{"", std::vector<std::string>(kWordsPerPattern)};
  for (int count = random.one_in(14) ? 0 : random.pick({1, 1, 1, 2, 2, 3}); count > 0; --count) {
    if (random.one_in(12)) branch.text += random.one_in(2) ? "^" : "$";
    const Pattern atom = pattern_atom(builder, depth);
    const std::string quantifier = random.percent(40) ? some_quantifier(random) : "";
    branch.text += atom.text + quantifier;
    for (std::string& word : branch.words) {
      for (size_t copies = quantifier.empty() ? 1 : random.below(4); copies > 0; --copies) {
        word += random.pick(atom.words);
      }
    }
  }
  return branch;
}

}  // namespace

std::string some_quantifier(Random& random) {
  const size_t low = random.percent(90) ? random.below(3) : 7 + random.below(3);
  const size_t high = low + (random.percent(90) ? random.below(3) : 6 + random.below(3));
  std::string text;
  switch (random.below(8)) {
    case 0:
      text = fmt::format("{{{}}}", low);
      break;
    case 1:
      text = fmt::format("{{{},}}", low);
      break;
    case 2:
      text = fmt::format("{{{},{}}}", low, high);
      break;
    default:
      text = random.pick({"*", "+", "?"});
  }
  return random.one_in(4) ? text + "?" : text;
}

Pattern some_pattern(Builder& builder, int depth) {
  Random& random = builder.random;
  Pattern pattern = pattern_branch(builder, depth);
  while (random.one_in(4)) {
    const Pattern other = pattern_branch(builder, depth);
    pattern.text += "|" + other.text;
    pattern.words[random.below(kWordsPerPattern)] = other.words.front();
  }
  if (random.one_in(10)) pattern.text.insert(0, "^");
  if (random.one_in(10)) pattern.text += "$";
  return pattern;
}

std::string damaged_pattern(Random& random, std::string_view pattern) {
  switch (random.below(5)) {
    case 0:
      return edited_text(random, pattern, random.pick(kPrivateSyntax));
    case 1:
      return edited_text(random, pattern, fmt::format("\\{:c}", random.between(' ', '~')));
    case 2:
      return edited_text(random, pattern, any_character(random));
    default:
      return edited_text(random, pattern,
                         std::string(1, random.pick(std::string_view("\\^$.|?*+()[]{}-,:="))));
  }
}

std::string subject_for(Builder& builder, const Pattern& pattern) {
  Random& random = builder.random;
  std::string word = random.pick(pattern.words);
  if (random.one_in(3)) word += random.pick(pattern.words);
  if (random.one_in(3)) word.insert(0, some_text(builder));
  if (random.one_in(8)) word += random.one_in(2) ? "\n" : any_character(random);
  return random.one_in(3) ? related_text(builder, word) : word;
}

Expression pattern_literal(std::string_view pattern) {
  // A raw line end would stop the literal from standing in a one-line setup.
  if (pattern.find_first_of(std::string_view("'\r\n\0", 4)) != pattern.npos) {
    return text_literal(pattern);
  }
  return {"'" + std::string(pattern) + "'"};
}

Expression replacement_argument(Builder& builder) {
  Random& random = builder.random;
  std::string text;
  for (size_t count = random.below(4); count > 0; --count) {
    text += random.percent(75) ? random.pick({"$0", "$1", "$1", "$2", "-", "<", "$$"})
                               : random.pick<const char*>({"$", "$9", "$10", "$01", "$&", "$`",
                                                           "\\1", "\\", "${1}", "$a", "$\u0661"});
  }
  return pattern_literal(text);
}

Expression flags_argument(Builder& builder) {
  Random& random = builder.random;
  if (random.percent(85)) return text_literal(random.percent(85) ? "i" : "");
  return text_literal(random.pick({"I", "ii", "m", "s", "g", "iu", " i", "i\n", "\u0130"}));
}

}  // namespace selfuzz::gen
