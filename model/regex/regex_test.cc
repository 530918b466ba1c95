#include "model/regex/regex.h"

#include <gtest/gtest.h>
#include <utf8.h>

#include <regex>
#include <string>

#include "decimal/random.h"
#include "model/text.h"

namespace selfuzz::model::regex {
namespace {

std::expected<Regex, Refusal> compile_utf8(const std::string& pattern, bool ignore_case = false) {
  Steps steps;
  return Regex::compile(utf8::utf8to32(pattern), ignore_case, steps);
}

// "begin-end" for the match and each capture; "none"; or the reason for a refusal.
std::string spans_of(const std::string& pattern, const std::string& subject,
                     bool ignore_case = false) {
  const auto regex = compile_utf8(pattern, ignore_case);
  if (!regex) return std::string(regex.error().reason);
  Steps steps;
  const auto match = regex->search(utf8::utf8to32(subject), 0, steps);
  if (!match) return "none";
  std::string text;
  for (const auto [begin, end] : *match)
    text += " " + std::to_string(begin) + "-" + std::to_string(end);
  return text.substr(1);
}

TEST(Regex, PrefersTheLeftmostThenTheFirstWritten) {
  EXPECT_EQ(spans_of("b|ab|abc", "xabc"), "1-3");
  EXPECT_EQ(spans_of("(a+?)(a*)", "aaa"), "0-3 0-1 1-3");
  EXPECT_EQ(spans_of("(a)x|(a)y", "-ay"), "1-3 0-0 1-2");
  EXPECT_EQ(spans_of("((a|b)c){2,3}?$", "acbcac"), "0-6 4-6 4-5");
}

TEST(Regex, CountsCodePointsAndKnowsNoLines) {
  EXPECT_EQ(spans_of("a.b", "👍ża\nb"), "2-5");
  EXPECT_EQ(spans_of("a$", "a\n"), "none");
  EXPECT_EQ(spans_of("\\s+", "a\v\f\u00A0"), "1-3");
}

TEST(Regex, FoldsCaseBeforeNegating) {
  EXPECT_EQ(spans_of("ks", "\u212A\u017F", true), "0-2");
  EXPECT_EQ(spans_of("[^k]", "K\u212A", true), "none");
  EXPECT_EQ(spans_of("(?:k|K)+", "k", true), "a cycle that reads one word in two ways");
  EXPECT_FALSE(compile_utf8("(?:k|K)+é", true)->is_ascii());
}

TEST(Regex, RefusesSyntaxOutsideTheSubset) {
  for (const char* pattern :
       {"(a",       "a)",    "[a",      "[]a]",    "[^]",   "a]",     "a}",    "\\",    "\\b",
        "\\-",      "\\1",   "(?=a)",   "(*F)",    "^*",    "a**",    "a++",   "a{,2}", "a{2,1}",
        "a{65536}", "[z-a]", "[\\d-z]", "[+-\\d]", "[\\D]", "[x[:y]", "[+-[.]"}) {
    EXPECT_FALSE(parse(utf8::utf8to32(std::string(pattern)))) << pattern;
  }
  for (const char* pattern :
       {"", "|", "[[]", "[\\d-]", "[a-c-e]", "[\\--a]", "\\/", "a{00001}", "(^)?"}) {
    EXPECT_TRUE(compile_utf8(pattern)) << pattern;
  }
}

TEST(Regex, NamesTheRuleThatRefuses) {
  EXPECT_EQ(spans_of("(?:a?){2}", ""), "a loop whose body can match nothing");
  EXPECT_EQ(spans_of("(?:(a)|b)*", ""), "a capture that an iteration can skip");
  EXPECT_EQ(spans_of("(a+)+", ""), "a step that has two derivations");
  EXPECT_EQ(spans_of("(a|aa)+", ""), "a cycle that reads one word in two ways");
  EXPECT_EQ(spans_of("(?:(?:|)b)*", ""), "a nullable choice inside a loop");
  EXPECT_EQ(spans_of(repeated("a?", 8) + "b", ""), "finite choices that multiply too far");
  EXPECT_EQ(spans_of(repeated("(?:", 50) + "a" + repeated("){8}", 50), ""),
            "a pattern that is too large to analyse");
}

TEST(Regex, PathsDoNotPartAtAClassThatHoldsNothing) {
  using namespace std::string_literals;
  EXPECT_TRUE(compile_utf8("(?:[^\0-\U0010ffff]a?a+)+"s));
  EXPECT_FALSE(compile_utf8("(?:ba?a+)+"));
}

TEST(Regex, AcceptsUpToEachLimit) {
  const auto nested = [](size_t depth) { return repeated("(", depth) + repeated(")", depth); };
  const std::pair<std::string, std::string> last_and_next[] = {
      {nested(200), nested(201)},
      {repeated("(?:a)", 1000), repeated("(?:a)", 1001)},
      {repeated("^", 65535), repeated("^", 65536)},
      {repeated("(?:|)", 16), repeated("(?:|)", 17)},
      {repeated("(a|a)", 8) + "x", repeated("(a|a)", 9) + "x"},
      {repeated("(?:", 5) + "aaa" + repeated("){8}", 5) + repeated("a", 32767),
       repeated("(?:", 5) + "aaaa" + repeated("){8}", 5)},
      {"(?:a+){8}", "(?:a+){9}"},
      {"(?:a{9}){9}", "(?:a{9,10}){9}"},
  };
  for (const auto& [last, next] : last_and_next) {
    EXPECT_TRUE(compile_utf8(last)) << last;
    EXPECT_FALSE(compile_utf8(next)) << next;
  }
}

TEST(Regex, TermsKnowTheirTextAndLengths) {
  const Term tree = *parse(U"x(ab|c){2,3}");
  const Term& repeat = tree.children.at(1);
  EXPECT_EQ(std::pair(repeat.begin, repeat.end), std::pair(size_t{1}, size_t{12}));
  EXPECT_EQ(tree.shortest, 3);
  EXPECT_EQ(tree.longest, 7);
}

TEST(Regex, MatchesALongSubjectWithoutRecursing) {
  EXPECT_EQ(spans_of("^(a|b)*$", repeated("ab", 150'000)), "0-300000 299999-300000");
}

TEST(Regex, GivesUpAtTheStepLimit) {
  Steps steps{.limit = 10'000};
  EXPECT_FALSE(compile_utf8("a*a*a*a*a*b")->search(std::u32string(100, 'a'), 0, steps));
  EXPECT_EQ(steps.used, steps.limit + 1);
}

TEST(Regex, AnAmbiguousCycleIsChargedForAllItsPairs) {
  constexpr uint64_t kCopies = 64;
  Steps steps;
  EXPECT_FALSE(Regex::compile(U"(?:(?:(?:b+|aa){8}){8})*", false, steps));
  EXPECT_GT(steps.used, 16 * kCopies * kCopies);
}

std::string random_pattern(Random& random, int depth) {
  std::string pattern;
  for (int items = random.between(1, 3); items > 0; --items) {
    pattern += depth > 0 && random.one_in(3) ? "(" + random_pattern(random, depth - 1) + ")"
                                             : random.pick({"a", "b", ".", "[^a]"});
    pattern += random.pick({"", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{0,2}?"});
    if (items > 1 && random.one_in(4)) pattern += "|";
  }
  return pattern;
}

TEST(Regex, AgreesWithTheStandardLibrary) {
  Random random(1);
  int matched = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::string pattern = random_pattern(random, 2);
    std::string subject(random.below(9), 'a');
    for (char& letter : subject) letter = random.pick({'a', 'b', 'c'});
    const auto regex = compile_utf8(pattern);
    if (!regex) continue;
    Steps steps;
    const auto match = regex->search(utf8::utf8to32(subject), 0, steps);
    std::smatch expected;
    ASSERT_EQ(match.has_value(), std::regex_search(subject, expected, std::regex(pattern)))
        << pattern;
    matched += match ? 1 : 0;
    for (size_t i = 0; i < expected.size(); ++i) {
      const auto [begin, end] = match->at(i);
      ASSERT_EQ(subject.substr(begin, end - begin), expected.str(i))
          << pattern << " on " << subject;
    }
  }
  EXPECT_GT(matched, 500);
}

}  // namespace
}  // namespace selfuzz::model::regex
