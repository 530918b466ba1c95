// spec/grammar.md, by precedence climbing, with the depth counts of SPEC 6.4.
#include "model/parser.h"

#include <algorithm>

#include "decimal/decimal.h"
#include "model/arguments.h"
#include "model/builtins/groups.h"
#include "model/compile.h"
#include "model/lexer.h"
#include "model/limits.h"
#include "model/operators.h"

namespace selfuzz::model {
namespace {

// Adds a last child, and widens the parent's span over it.
Status adopt(Node& parent, Node&& child) {
  if (child.height >= kMaxTreeHeight) return fail(kTooLarge, child.position);
  parent.height = std::max<uint16_t>(parent.height, child.height + 1);
  parent.span = {std::min(parent.span.begin, child.span.begin),
                 std::max(parent.span.end, child.span.end)};
  if (parent.children.empty()) parent.children.reserve(2);
  parent.children.push_back(std::move(child));
  return {};
}

// Makes `node` the first child of `parent`, and puts the parent in its place.
Status wrap(Node& node, Node&& parent) {
  TRY(adopt(parent, std::move(node)));
  node = std::move(parent);
  return {};
}

Node node_at(NodeKind kind, Token& token) {
  return {
      .kind = kind, .position = token.position, .span = token.span, .text = std::move(token.text)};
}

Node operator_at(NodeKind kind, Op op, const Token& token) {
  return {.kind = kind, .op = op, .position = token.position, .span = token.span};
}

bool is_assignable(const Node& target) {
  const Node* base = &target;
  while (base->kind == NodeKind::index) base = &base->children.front();
  return base->kind == NodeKind::variable && !target.parenthesised;
}

bool is_constant(const Token& word) {
  return word.text == "TRUE" || word.text == "FALSE" || word.text == "NULL";
}

// Each rule builds its node in `out`, which spares a move at every level of the descent.
class Parser {
 public:
  Parser(std::vector<Token> tokens, Meter& meter) : tokens_(std::move(tokens)), meter_(meter) {}

  Result<Node> program() {
    Node root;
    TRY(sequence(root));
    TRY(expect(TokenKind::end));
    return root;
  }

 private:
  Token& peek() { return tokens_[next_]; }
  bool sees(TokenKind kind) { return peek().kind == kind; }
  Token& advance() { return tokens_[next_++]; }
  bool accept(TokenKind kind) {
    if (!sees(kind)) return false;
    ++next_;
    return true;
  }
  // Gives the offset after the token.
  Result<uint32_t> expect(TokenKind kind) {
    if (!sees(kind)) return fail("E_SYNTAX", peek().position);
    return advance().span.end;
  }

  // Runs a rule one level down, which is charged at the next token.
  template <class Rule>
  Status nested(Rule rule) {
    if (++depth_ > kMaxDepth) return fail("E_DEPTH", peek().position);
    TRY(rule());
    --depth_;
    return {};
  }

  Status sequence(Node& out) {
    return nested([&]() -> Status {
      TRY(list(out));
      for (bool first = true; accept(TokenKind::semicolon) && !sees_closer(); first = false) {
        if (first) TRY(start_run(out, NodeKind::sequence));
        Node item;
        TRY(list(item));
        TRY(adopt(out, std::move(item)));
      }
      return {};
    });
  }

  bool sees_closer() {
    return sees(TokenKind::end) || sees(TokenKind::close_parenthesis) ||
           sees(TokenKind::close_bracket) || sees(TokenKind::close_brace);
  }

  Status list(Node& out) {
    TRY(assignment(out));
    if (sees(TokenKind::comma)) TRY(start_run(out, NodeKind::list));
    while (accept(TokenKind::comma)) {
      Node item;
      TRY(assignment(item));
      TRY(adopt(out, std::move(item)));
    }
    return {};
  }

  static Status start_run(Node& first, NodeKind kind) {
    return wrap(first, {.kind = kind, .position = first.position, .span = first.span});
  }

  Status assignment(Node& out) {
    TRY(expression(out, kAssignmentLevel - 1));
    if (!sees(TokenKind::assignment)) return {};
    if (!is_assignable(out)) return fail("E_BAD_ASSIGN", out.position);
    TRY(start_run(out, NodeKind::assign));
    out.op = advance().op;
    Node value;
    TRY(nested([&] { return assignment(value); }));
    return adopt(out, std::move(value));
  }

  // An expression of operators that bind at least as tightly as `loosest`.
  Status expression(Node& out, int loosest) {
    TRY(prefixed(out, loosest));
    while (sees_infix(loosest)) {
      const Token& token = advance();
      const int level = describe(token.op).level;
      TRY(wrap(out, operator_at(NodeKind::binary, token.op, token)));
      Node right;
      TRY(level == kCoalesceLevel ? nested([&] { return expression(right, level); })
                                  : expression(right, level - 1));
      TRY(adopt(out, std::move(right)));
      if (level == kComparisonLevel && sees_infix(level)) return fail("E_SYNTAX", peek().position);
    }
    return {};
  }

  bool sees_infix(int loosest) {
    const Op op = peek().op;
    return op != Op::none && op != Op::logical_not && !sees(TokenKind::assignment) &&
           describe(op).level <= loosest;
  }

  Status prefixed(Node& out, int loosest) {
    const Op op = sees(TokenKind::symbol) && peek().op == Op::subtract ? Op::negate : peek().op;
    const int level = describe(op).level;
    if ((op != Op::negate && op != Op::logical_not) || level > loosest) return postfixed(out);
    return nested([&]() -> Status {
      const Token& token = advance();
      TRY(expression(out, level));
      return wrap(out, operator_at(NodeKind::unary, op, token));
    });
  }

  Status postfixed(Node& out) {
    TRY(nested([&] { return primary(out); }));
    while (true) {
      if (sees(TokenKind::open_bracket)) {
        TRY(wrap(out, node_at(NodeKind::index, advance())));
        Node key;
        TRY(nested([&] { return sequence(key); }));
        TRY(adopt(out, std::move(key)));
        out.span.end = TRY(expect(TokenKind::close_bracket));
      } else if (accept(TokenKind::pipe)) {
        if (!sees(TokenKind::word) || is_constant(peek())) return fail("E_SYNTAX", peek().position);
        TRY(wrap(out, node_at(NodeKind::call, advance())));
        out.piped = true;
        TRY(finish_call(out));
      } else {
        return {};
      }
    }
  }

  Status primary(Node& out) {
    switch (peek().kind) {
      case TokenKind::number:
        out = node_at(NodeKind::number, advance());
        return decimal::Decimal::parse(out.text) ? Status() : fail("E_RANGE", out.position);
      case TokenKind::text:
        out = node_at(NodeKind::text, advance());
        return {};
      case TokenKind::word:
        return word(out);
      case TokenKind::open_parenthesis:
        return group(out);
      case TokenKind::first_segment:
        return nested([&] { return interpolation(out); });
      default:
        return fail("E_SYNTAX", peek().position);
    }
  }

  Status word(Node& out) {
    Token& token = advance();
    if (token.text == "NULL") {
      out = operator_at(NodeKind::null, Op::none, token);
    } else if (is_constant(token)) {
      out = node_at(NodeKind::boolean, token);
    } else if (sees(TokenKind::open_parenthesis)) {
      out = node_at(NodeKind::call, token);
      return finish_call(out);
    } else if (token.op != Op::none) {
      return fail("E_RESERVED", token.position);
    } else {
      out = node_at(NodeKind::variable, token);
    }
    return {};
  }

  Status group(Node& out) {
    const Token& open = advance();
    if (sees(TokenKind::close_parenthesis)) return fail("E_SYNTAX", open.position);
    TRY(sequence(out));
    const uint32_t end = TRY(expect(TokenKind::close_parenthesis));
    out.span = {open.span.begin, end};
    out.parenthesised = true;
    return {};
  }

  // Costs what `("a" & (body) & "b")` costs.
  Status interpolation(Node& out) {
    return nested([&]() -> Status {
      out = node_at(NodeKind::text, advance());
      out.lowered = true;
      for (bool more = true; more;) {
        Node body;
        TRY(sequence(body));
        TRY(expect(TokenKind::close_brace));
        TRY(join(out, std::move(body)));
        more = sees(TokenKind::middle_segment);
        TRY(join(out, node_at(NodeKind::text, advance())));
        out.children.back().lowered = true;
      }
      return {};
    });
  }

  static Status join(Node& chain, Node&& part) {
    TRY(start_run(chain, NodeKind::binary));
    chain.op = Op::concatenate;
    chain.lowered = true;
    return adopt(chain, std::move(part));
  }

  // Reads any argument list, and only then checks the call.
  Status finish_call(Node& call) {
    if (accept(TokenKind::open_parenthesis)) {
      if (!sees(TokenKind::close_parenthesis)) TRY(argument_list(call));
      call.span.end = TRY(expect(TokenKind::close_parenthesis));
    }
    call.builtin = find_builtin(call.text);
    if (call.builtin == nullptr) return fail("E_UNKNOWN_FUNC", call.position);
    const Arguments arguments(call);
    if (!call.builtin->accepts(arguments.size())) return fail("E_ARITY", call.position);
    return check_literal_pattern(arguments, meter_);
  }

  Status argument_list(Node& call) {
    Node contents;
    TRY(sequence(contents));
    if (contents.kind != NodeKind::list || contents.parenthesised) {
      return adopt(call, std::move(contents));
    }
    call.children.reserve(call.children.size() + contents.children.size());
    for (Node& argument : contents.children) TRY(adopt(call, std::move(argument)));
    return {};
  }

  std::vector<Token> tokens_;
  Meter& meter_;
  size_t next_ = 0;
  int64_t depth_ = 0;
};

}  // namespace

Result<Node> compile(std::string_view source, Meter& meter) {
  TRY(meter.charge_source(source));
  std::vector<Token> tokens = TRY(tokenize(source));
  return Parser(std::move(tokens), meter).program();
}

std::expected<Node, Error> parse(std::string_view source) {
  Meter unlimited(UINT64_MAX);
  return compile(source, unlimited);
}

}  // namespace selfuzz::model
