#include "model/printer.h"

#include <span>

#include "decimal/decimal.h"
#include "model/literals.h"
#include "model/operators.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

void print_escaped(std::string_view text, std::string& out) {
  for (const char c : text) {
    if (const size_t simple = kEscapesMeant.find(c); simple != std::string_view::npos) {
      out += {'\\', kEscapesWritten[simple]};
    } else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
      out += "\\u{" + lower_hex({&c, 1}) + "}";
    } else {
      out += c;
    }
  }
}

class Printer {
 public:
  // Adds parentheses if the node was written with them, or binds more loosely than `loosest`.
  void print(const Node& node, int loosest) {
    const bool parenthesised = node.parenthesised || level_of(node) > loosest;
    if (parenthesised) out_ += '(';
    print_bare(node);
    if (parenthesised) out_ += ')';
  }

  std::string finish() { return std::move(out_); }

 private:
  void print_bare(const Node& node) {
    switch (node.kind) {
      case NodeKind::number:
      case NodeKind::boolean:
      case NodeKind::variable:
        out_ += node.text;
        return;
      case NodeKind::null:
        out_ += "NULL";
        return;
      case NodeKind::text:
        return print_quoted(node);
      case NodeKind::index:
        print(node.children[0], kPrimaryLevel);
        out_ += '[';
        print(node.children[1], kSequenceLevel);
        out_ += ']';
        return;
      case NodeKind::call:
        return print_call(node);
      case NodeKind::unary:
        out_ += node.op == Op::negate ? "-" : "NOT ";
        return print(node.children[0], level_of(node));
      case NodeKind::binary:
        return node.lowered ? print_quoted(node) : print_infix(node);
      case NodeKind::assign:
        return print_infix(node);
      case NodeKind::list:
        return print_run(node.children, ", ", kListLevel - 1);
      case NodeKind::sequence:
        return print_run(node.children, "; ", kSequenceLevel - 1);
    }
  }

  void print_infix(const Node& node) {
    const int level = level_of(node);
    const bool groups_right = level == kCoalesceLevel || level == kAssignmentLevel;
    const bool groups_left = !groups_right && level != kComparisonLevel;
    print(node.children[0], groups_left ? level : level - 1);
    out_ += ' ';
    out_ += describe(node.op).spelling;
    out_ += node.kind == NodeKind::assign ? "= " : " ";
    print(node.children[1], groups_right ? level : level - 1);
  }

  void print_call(const Node& call) {
    std::span<const Node> written = call.children;
    if (call.piped) {
      print(written[0], kPrimaryLevel);
      out_ += " .> ";
      written = written.subspan(1);
    }
    out_ += call.text;
    out_ += '(';
    const bool lone_sequence = written.size() == 1 && written[0].kind == NodeKind::sequence;
    print_run(written, ", ", lone_sequence ? kSequenceLevel : kListLevel - 1);
    out_ += ')';
  }

  void print_run(std::span<const Node> items, const char* separator, int loosest) {
    for (const Node& item : items) {
      if (&item != items.data()) out_ += separator;
      print(item, loosest);
    }
  }

  void print_quoted(const Node& node) {
    out_ += '"';
    print_contents(node);
    out_ += '"';
  }

  // A text, or the chain that an interpolated literal was lowered to.
  void print_contents(const Node& node) {
    if (node.kind == NodeKind::text) return print_escaped(node.text, out_);
    const Node& before = node.children[0];
    const Node& last = node.children[1];
    before.lowered ? print_contents(before) : print_body(before);
    last.lowered&& last.kind == NodeKind::text ? print_contents(last) : print_body(last);
  }

  void print_body(const Node& body) {
    out_ += '{';
    print(body, kSequenceLevel);
    out_ += '}';
  }

  std::string out_;
};

std::string scalar_literal(const Value& value) {
  switch (value.kind()) {
    case Kind::none:
      return value.is_list() ? "LIST()" : "NULL";
    case Kind::boolean:
      return value.is_true() ? "TRUE" : "FALSE";
    case Kind::bin:
      return "FROM_HEX(\"" + lower_hex(value.scalar()) + "\")";
    case Kind::text:
      break;
  }
  const decimal::Result number = decimal::Decimal::parse(value.scalar());
  const bool is_numeral = number && !number->is_negative() && number->text() == value.scalar();
  return is_numeral ? number->text() : quote(value.scalar());
}

bool is_numbered_from_one(const Value& value) {
  for (size_t i = 0; i < value.size(); ++i) {
    if (value.key(i) != std::to_string(i + 1)) return false;
  }
  return true;
}

}  // namespace

std::string print(const Node& node) {
  Printer printer;
  printer.print(node, kSequenceLevel);
  return printer.finish();
}

std::string quote(std::string_view text) {
  std::string out = "\"";
  print_escaped(text, out);
  return out += '"';
}

std::optional<std::string> literal(const Value& value) {
  if (value.size() == 0) return scalar_literal(value);
  if (value.kind() != Kind::none) return std::nullopt;
  const bool plain_list = value.is_list() && is_numbered_from_one(value);
  std::string out = plain_list ? "LIST(" : "RECORD(";
  for (size_t i = 0; i < value.size(); ++i) {
    const std::optional<std::string> child = literal(value.child(i));
    if (!child) return std::nullopt;
    if (i > 0) out += ", ";
    if (!plain_list) out += quote(value.key(i)) + ", ";
    out += *child;
  }
  out += ')';
  // Only FILTER makes a list with other keys.
  return value.is_list() && !plain_list ? "FILTER(" + out + ", TRUE)" : out;
}

}  // namespace selfuzz::model
