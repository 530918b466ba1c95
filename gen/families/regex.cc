// Patterns over a tiny alphabet: what they match, whether they are refused, and how far they scale.
#include <fmt/core.h>

#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/ladder.h"
#include "gen/patterns.h"
#include "gen/scalars.h"
#include "model/limits.h"
#include "model/parser.h"

namespace selfuzz::gen {
namespace {

Expression regex_call(Builder& builder, const Expression& pattern, const Expression& subject) {
  Random& random = builder.random;
  const char* name =
      random.pick({"RGROUPS", "RGROUPS", "RGROUPS", "RREPLACE", "RREPLACE", "RFIND", "RMATCH"});
  Expressions arguments = {pattern, subject};
  if (std::string_view(name) == "RREPLACE") {
    arguments.insert(arguments.begin() + 1,
                     random.one_in(2) ? pattern_literal("<$0>") : replacement_argument(builder));
  }
  if (random.one_in(5)) arguments.push_back(flags_argument(builder));
  return call(name, arguments);
}

// A literal pattern is checked when the program is compiled, and a computed one when it runs.
Expression written_or_computed(Builder& builder, std::string_view pattern) {
  const Expression literal = pattern_literal(pattern);
  return builder.random.one_in(6) ? disguised(builder, literal) : literal;
}

bool is_refused(const Pattern& pattern) {
  return !model::parse(call("RMATCH", {pattern_literal(pattern.text), text_literal("")}).text);
}

// A pattern that a pumped group, count or run of atoms has brought near a limit.
Pattern pumped_pattern(Builder& builder) {
  Random& random = builder.random;
  Pattern core = some_pattern(builder, 0);
  // What matches no letter escapes the caps that count letters.
  if (random.one_in(8))
    core.text.insert(0, repeated(random.pick({"^", "$", "()", "(?:)"}), rung(random, 8, 512)));
  switch (random.below(6)) {
    case 5: {
      // Small counts are unrolled, and multiply.
      const size_t depth = random.between(2, 5);
      return {repeated("(?:", depth) + core.text +
                  repeated(fmt::format("){{{}}}", random.between(2, 9)), depth),
              core.words};
    }
    case 0:
    case 1: {
      const Pattern beside = some_pattern(builder, 0);
      std::string open = random.one_in(2) ? "(" : "(?:";
      std::string close = random.one_in(4) ? ")" + some_quantifier(random) : ")";
      if (random.percent(75)) open += beside.text + (random.one_in(3) ? "|" : "");
      const size_t depth = rung(random, 8, model::kMaxDepth);
      return {repeated(open, depth) + core.text + repeated(close, depth), beside.words};
    }
    case 2: {
      const size_t count = rung(random, 4, random.one_in(8) ? 20'000 : model::kMaxRegexGroups);
      const std::string unit = random.one_in(2) ? "(" + core.text + ")" : core.text;
      return {repeated(unit + random.pick({"", "", "?", "|"}), count), core.words};
    }
    default:
      for (int levels = random.pick({1, 1, 2, 3}); levels > 0; --levels) {
        const size_t count = rung(random, 8, model::kMaxRegexQuantifier);
        core.text =
            fmt::format("({}{}){{{}{}{}}}", random.pick({"", "?:"}), core.text,
                        random.pick({"", "", "0,", "1,"}), count, random.pick({"", "", "", ","}));
      }
      return core;
  }
}

Expression regex_family(Builder& builder) {
  Random& random = builder.random;
  const Pattern pattern = some_pattern(builder, random.pick({0, 1, 1, 2, 2}));
  const Expression written = written_or_computed(builder, pattern.text);
  if (random.one_in(3))
    return regex_call(builder, written, text_literal(subject_for(builder, pattern)));
  // Compiling is the costly part, so try each pattern on several subjects.
  Expressions subjects(4);
  for (Expression& subject : subjects) subject = text_literal(subject_for(builder, pattern));
  return call("MAP", {comma_list(subjects), regex_call(builder, written, {"_"})});
}
const Registered<Family> kRegexFamily({"regex", 5, regex_family});

// Patterns on either side of the rule against ambiguity, which each host works out for itself.
Expression regex_overlap_family(Builder& builder) {
  Random& random = builder.random;
  const bool folds = random.one_in(3);
  builder.style.alphabet = {"a", random.pick({"a", "b"})};
  if (folds)
    builder.style.alphabet = {random.pick({"k", "s", "a", "z"}), random.pick({"K", "S", "A", "Z"})};
  Pattern pattern = some_pattern(builder, random.below(2));
  const std::string unit = "(" + pattern.text + "|" + some_pattern(builder, 0).text + ")";
  pattern.text = unit + some_quantifier(random);
  if (random.one_in(2)) {
    const std::string step = random.one_in(2) ? unit : pattern.text;
    const size_t limit =
        first_count(18, [&](size_t count) { return is_refused({repeated(step, count)}); });
    pattern.text = repeated(step, limit > 18 ? 2 : std::max<size_t>(1, limit - random.below(2)));
  }
  Expressions arguments = {pattern_literal(pattern.text),
                           text_literal(subject_for(builder, pattern))};
  if (folds) arguments.push_back(text_literal("i"));
  return call("RGROUPS", arguments);
}
const Registered<Family> kRegexOverlapFamily({"regex-overlap", 3, regex_overlap_family});

Expression regex_syntax_family(Builder& builder) {
  Random& random = builder.random;
  Pattern pattern = some_pattern(builder, random.below(2));
  do {
    pattern.text = damaged_pattern(random, pattern.text);
  } while (random.one_in(4));
  if (random.one_in(4)) pattern.words.push_back(pattern.text);
  const Expression use = regex_call(builder, written_or_computed(builder, pattern.text),
                                    text_literal(subject_for(builder, pattern)));
  return random.one_in(10) ? call("IF", {{"FALSE"}, use, {"0"}}) : use;
}
const Registered<Family> kRegexSyntaxFamily({"regex-syntax", 4, regex_syntax_family});

Expression regex_limits_family(Builder& builder) {
  Random& random = builder.random;
  const bool long_subject = random.one_in(2);
  Pattern pattern;
  // Most are refused, and only one that is accepted reaches a host's engine.
  for (int tries = 0; tries == 0 || (tries < 3 && is_refused(pattern)); ++tries) {
    pattern =
        long_subject && random.percent(60) ? some_pattern(builder, 1) : pumped_pattern(builder);
    // A huge optional part can send an ordinary pattern to another engine.
    if (!long_subject && random.one_in(4)) {
      const Pattern ordinary = some_pattern(builder, 1);
      pattern = {"(?:" + pattern.text + ")?" + ordinary.text, ordinary.words};
    }
    if (long_subject && random.one_in(2))
      pattern.text = "^(" + pattern.text + ")" + random.pick({"*$", "+$", "*?$", "*"});
  }
  Expression subject = text_literal(random.pick(pattern.words));
  if (long_subject) {
    subject = call("REPEAT", {subject, number_literal(rung(random, 20, 200'000))});
    if (random.one_in(3))
      subject = binary(model::Op::concatenate, subject, text_literal(some_text(builder)));
  }
  const Expression use = regex_call(builder, pattern_literal(pattern.text), subject);
  return use.text.starts_with("RMATCH") ? use
                                        : call("CRC32", {call("JOIN", {use, text_literal(",")})});
}
const Registered<Family> kRegexLimitsFamily({"regex-limits", 3, regex_limits_family, "",
                                             kSizeBudget});

}  // namespace
}  // namespace selfuzz::gen
