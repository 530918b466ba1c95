#include "model/lexer.h"

#include <utf8.h>

#include <algorithm>
#include <optional>

#include "model/limits.h"
#include "model/literals.h"
#include "model/operators.h"
#include "model/parser.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

bool is_word_character(char c) {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' || is_digit(c);
}

bool is_whitespace(char c) { return std::ranges::find(kWhitespace, c) != kWhitespace.end(); }

uint32_t run_length(std::string_view text, bool (*belongs)(char)) {
  return std::ranges::find_if_not(text, belongs) - text.begin();
}

uint32_t comment_length(std::string_view rest) { return std::min(rest.find('\n'), rest.size()); }

// Most sources are ASCII throughout, which is far quicker to see.
size_t find_invalid_utf8(std::string_view source) {
  uint8_t bits = 0;
  for (const char c : source) bits |= static_cast<uint8_t>(c);
  return bits < 0x80 ? std::string_view::npos : utf8::find_invalid(source);
}

// A token that is not a text literal.
struct Lexeme {
  TokenKind kind;
  uint32_t size = 1;
  Op op = Op::none;
};

std::optional<Lexeme> match_operator(std::string_view rest) {
  std::optional<Lexeme> longest;
  for (const Operator& candidate : operators()) {
    const std::string_view spelling = candidate.spelling;
    if (spelling[0] != rest[0] || candidate.op == Op::negate || !rest.starts_with(spelling))
      continue;
    if (!longest || spelling.size() > longest->size) {
      longest = {TokenKind::symbol, static_cast<uint32_t>(spelling.size()), candidate.op};
    }
  }
  if (!longest) return rest[0] == '=' ? std::optional(Lexeme{TokenKind::assignment}) : std::nullopt;
  const bool has_compound_form = longest->op >= Op::add && longest->op <= Op::concatenate;
  if (has_compound_form && rest.substr(1).starts_with('=')) {
    return Lexeme{TokenKind::assignment, 2, longest->op};
  }
  return longest;
}

std::optional<Lexeme> match_lexeme(std::string_view rest) {
  if (uint32_t size = run_length(rest, is_digit); size > 0) {
    if (size + 1 < rest.size() && rest[size] == '.' && is_digit(rest[size + 1])) {
      size += 1 + run_length(rest.substr(size + 1), is_digit);
    }
    return Lexeme{TokenKind::number, size};
  }
  if (is_word_character(rest[0]))
    return Lexeme{TokenKind::word, run_length(rest, is_word_character)};
  if (rest.starts_with(".>")) return Lexeme{TokenKind::pipe, 2};
  switch (rest[0]) {
    case ',':
      return Lexeme{TokenKind::comma};
    case ';':
      return Lexeme{TokenKind::semicolon};
    case '(':
      return Lexeme{TokenKind::open_parenthesis};
    case ')':
      return Lexeme{TokenKind::close_parenthesis};
    case '[':
      return Lexeme{TokenKind::open_bracket};
    case ']':
      return Lexeme{TokenKind::close_bracket};
    default:
      return match_operator(rest);
  }
}

Op word_operator(std::string_view word) {
  const auto found = std::ranges::find(operators(), word, &Operator::spelling);
  return found == operators().end() ? Op::none : found->op;
}

// A literal is scanned to its end before its bodies are, so its own errors come first.
class Lexer {
 public:
  explicit Lexer(std::string_view source) : source_(source), literals_(source) {}

  Result<std::vector<Token>> run() {
    if (const size_t invalid = find_invalid_utf8(source_); invalid != std::string_view::npos) {
      return fail("E_UTF8", position_of(invalid));
    }
    tokens_.reserve(source_.size() / 2 + 1);
    while (at_ < source_.size()) {
      const char c = source_[at_];
      if (is_whitespace(c)) {
        ++at_;
      } else if (c == '#') {
        at_ += comment_length(source_.substr(at_));
      } else if (c == '"' || c == '\'') {
        TRY(open_literal());
      } else if (!open_.empty() && at_ == open_.back().body().end) {
        TRY(close_body());
      } else {
        TRY(lexeme());
      }
    }
    emit(TokenKind::end, {at_, at_});
    return std::move(tokens_);
  }

 private:
  // An interpolated literal, one of whose bodies is being read.
  struct OpenLiteral {
    TextLiteral literal;
    Position position;
    size_t bodies_done = 0;
    // What would close each parenthesis and bracket that is open in this body.
    std::vector<TokenKind> closers;
    Span body() const { return literal.bodies[bodies_done]; }
  };

  Status lexeme() {
    const std::optional<Lexeme> found = match_lexeme(source_.substr(at_));
    if (!found) return fail("E_SYNTAX", position_of(at_));
    Token& token = emit(found->kind, {at_, at_ + found->size});
    at_ = token.span.end;
    token.op = found->op;
    if (token.kind == TokenKind::number) token.text = token.span.in(source_);
    if (token.kind == TokenKind::word) {
      token.text = ascii_upper(token.span.in(source_));
      token.op = word_operator(token.text);
    }
    return open_.empty() ? Status() : balance(token, open_.back().closers);
  }

  static Status balance(const Token& token, std::vector<TokenKind>& closers) {
    if (token.kind == TokenKind::open_parenthesis) closers.push_back(TokenKind::close_parenthesis);
    if (token.kind == TokenKind::open_bracket) closers.push_back(TokenKind::close_bracket);
    if (token.kind == TokenKind::close_parenthesis || token.kind == TokenKind::close_bracket) {
      if (closers.empty() || closers.back() != token.kind) return fail("E_SYNTAX", token.position);
      closers.pop_back();
    }
    return {};
  }

  Status open_literal() {
    auto literal = literals_.scan(at_);
    if (!literal) return fail(literal.error().code, position_of(literal.error().offset));
    const bool plain = literal->bodies.empty();
    Token& token = emit(plain ? TokenKind::text : TokenKind::first_segment, literal->span);
    token.text = std::move(literal->segments[0]);
    at_ = plain ? literal->span.end : literal->bodies[0].begin;
    if (!plain) open_.push_back({std::move(*literal), token.position});
    return {};
  }

  Status close_body() {
    OpenLiteral& open = open_.back();
    const TokenKind previous = tokens_.back().kind;
    if (previous == TokenKind::first_segment || previous == TokenKind::middle_segment) {
      return fail("E_SYNTAX", position_of(open.body().begin));
    }
    if (!open.closers.empty()) return fail("E_SYNTAX", position_of(at_));
    emit(TokenKind::close_brace, {at_, at_ + 1});
    const bool last = ++open.bodies_done == open.literal.bodies.size();
    tokens_.push_back({last ? TokenKind::last_segment : TokenKind::middle_segment, Op::none,
                       open.position, open.literal.span,
                       std::move(open.literal.segments[open.bodies_done])});
    at_ = last ? open.literal.span.end : open.body().begin;
    if (last) open_.pop_back();
    return {};
  }

  Token& emit(TokenKind kind, Span span) {
    return tokens_.emplace_back(Token{kind, Op::none, position_of(span.begin), span});
  }

  // Offsets are asked for in ascending order.
  Position position_of(size_t offset) {
    // A local copy stays in registers, which a member cannot while bytes are read.
    Position position = position_;
    for (const char c : source_.substr(counted_, offset - std::min(offset, counted_))) {
      position.column += is_continuation_byte(c) ? 0 : 1;
      if (c == '\n') position = {position.line + 1, 1};
    }
    counted_ = std::max(counted_, offset);
    position_ = position;
    return position_;
  }

  std::string_view source_;
  LiteralScanner literals_;
  std::vector<Token> tokens_;
  std::vector<OpenLiteral> open_;
  uint32_t at_ = 0;
  size_t counted_ = 0;
  Position position_ = {1, 1};
};

}  // namespace

Result<std::vector<Token>> tokenize(std::string_view source) {
  if (std::ssize(source) > kMaxSourceBytes) return fail(kTooLarge, {});
  return Lexer(source).run();
}

std::vector<Span> rough_tokens(std::string_view source) {
  std::vector<Span> spans;
  LiteralScanner literals(source);
  for (uint32_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    uint32_t end = at + 1;
    if (rest[0] == '#') {
      end = at + comment_length(rest);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      end = literals.closer(at).value_or(source.size() - 1) + 1;
    } else if (const std::optional<Lexeme> lexeme = match_lexeme(rest)) {
      end = at + lexeme->size;
    } else if (!is_whitespace(rest[0])) {
      end += run_length(rest.substr(1), is_continuation_byte);
    }
    if (!is_whitespace(rest[0])) spans.push_back({at, end});
    at = end;
  }
  return spans;
}

}  // namespace selfuzz::model
