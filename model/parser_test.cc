#include "model/parser.h"

#include <gmock/gmock.h>

#include "model/limits.h"
#include "model/printer.h"
#include "model/testing.h"

namespace selfuzz::model {
namespace {

bool same_tree(const Node& a, const Node& b) {
  return a.kind == b.kind && a.op == b.op && a.parenthesised == b.parenthesised &&
         a.piped == b.piped && a.text == b.text && a.builtin == b.builtin &&
         std::ranges::equal(a.children, b.children, same_tree);
}

std::string parse_error(std::string_view source) {
  const auto tree = parse(source);
  return tree ? "parses" : batch_line(tree.error());
}

void expect_spans_reparse(const Node& node, const Node* parent, std::string_view source) {
  const bool is_piece_of_literal =
      node.lowered && parent != nullptr && parent->lowered &&
      (node.kind == NodeKind::text || &node == parent->children.data());
  if (!is_piece_of_literal) {
    const auto alone = parse(node.span.in(source));
    EXPECT_TRUE(alone && same_tree(*alone, node)) << node.span.in(source) << " in " << source;
  }
  for (const Node& child : node.children) expect_spans_reparse(child, &node, source);
}

TEST(Parser, PrintedTreesAndSpansParseToTheSameTree) {
  int parsed = 0;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    const std::string source = SourceMaker(seed).make(4);
    const auto tree = parse(source);
    if (!tree) continue;
    ++parsed;
    const std::string printed = print(*tree);
    const auto again = parse(printed);
    ASSERT_TRUE(again && same_tree(*tree, *again)) << source << " printed as " << printed;
    EXPECT_FALSE(printed.contains('\n'));
    expect_spans_reparse(*tree, nullptr, source);
  }
  EXPECT_GT(parsed, 2000);
}

TEST(Parser, PositionsCountLinesAndCodePoints) {
  EXPECT_EQ(parse_error("'é😀' @"), "!E_SYNTAX@1:6");
  EXPECT_EQ(parse_error("1 +\n\"a\xff\""), "!E_UTF8@2:3");
  EXPECT_EQ(parse_error("1 +\r@"), "!E_SYNTAX@1:5");
}

TEST(Parser, ALiteralsOwnErrorsComeBeforeThoseOfItsBodies) {
  EXPECT_EQ(parse_error(R"("a{@}\q")"), "!E_ESCAPE@1:6");
  EXPECT_EQ(parse_error(R"("a{@})"), "!E_UNTERMINATED@1:1");
  EXPECT_EQ(parse_error(R"("a{ { 1)"), "!E_UNTERMINATED@1:3");
  EXPECT_EQ(parse_error(R"(1 1 "{}")"), "!E_SYNTAX@1:7");
  EXPECT_EQ(parse_error("\"{1 # }\n}\""), "parses");
}

TEST(Parser, AnInterpolatedLiteralIsNotAnArgumentList) {
  EXPECT_EQ(parse_error(R"(LEN "a{1}")"), "!E_SYNTAX@1:5");
}

TEST(Parser, RepeatedPlaceholdersDoNotGrowTheTree) {
  EXPECT_EQ(answer_to("IF(FALSE, 1" + repeated(" .> MAX(_, _)", 100) + ", 0)"), "t\"0\"");
}

TEST(Parser, LongChainsParseUpToTheSafeHeight) {
  for (const char* link : {" + 1", "[1]", " .> ABS()"}) {
    const std::string source = "1" + repeated(link, kMaxTreeHeight);
    const auto tree = parse(source);
    ASSERT_TRUE(tree);
    EXPECT_EQ(print(*tree), source);
    EXPECT_EQ(parse(source + link).error().code, kTooLarge);
    EXPECT_EQ(answer_to(source + link), "abstains");
  }
}

TEST(Parser, DeepNestingIsAnErrorAndNotAStackOverflow) {
  for (const char* opener : {"(", "A[", "-", "NOT ", "A = ", "1 ?? ", "ABS(", "1 .> MAX("}) {
    EXPECT_EQ(parse(repeated(opener, 50'000)).error().code, "E_DEPTH") << opener;
  }
  EXPECT_EQ(parse_error(repeated("\"{", 50'000) + "1" + repeated("}\"", 50'000)), "!E_DEPTH@1:101");
}

TEST(RoughTokens, KeepLiteralsAndCommentsWhole) {
  const std::string_view source = "a.>F(1.5, \"x{\"}\"}\") $<= é # b c\n'it''s' \"open";
  std::vector<std::string_view> pieces;
  for (const Span span : rough_tokens(source)) pieces.push_back(span.in(source));
  EXPECT_THAT(pieces, testing::ElementsAre("a", ".>", "F", "(", "1.5", ",", "\"x{\"}\"}\"", ")",
                                           "$<=", "é", "# b c", "'it''s'", "\"open"));
}

TEST(RoughTokens, CoverEverythingButWhitespace) {
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    SourceMaker maker(seed);
    std::string source = maker.damage(maker.make(3));
    uint32_t previous_end = 0;
    for (const Span span : rough_tokens(source)) {
      ASSERT_TRUE(previous_end <= span.begin && span.begin < span.end && span.end <= source.size());
      source.replace(span.begin, span.size(), span.size(), ' ');
      previous_end = span.end;
    }
    EXPECT_EQ(source.find_first_not_of(" \t\r\n"), std::string::npos) << seed;
  }
}

}  // namespace
}  // namespace selfuzz::model
