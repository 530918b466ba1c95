// The syntax tree, as written: a pipeline step keeps its subject as its first child, and its
// placeholders stay unreplaced.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::model {

struct Builtin;

// 1-based, in code points.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;
  bool operator==(const Position&) const = default;
};

// Byte offsets into the source.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t size() const { return end - begin; }
  std::string_view in(std::string_view source) const { return source.substr(begin, size()); }
};

enum class NodeKind : uint8_t {
  number,   // text: the digits as written
  text,     // text: the value
  boolean,  // text: TRUE or FALSE
  null,
  variable,  // text: the name in upper case
  index,     // children: the base, the key
  call,      // text: the name in upper case; children: the arguments
  unary,     // op, one child
  binary,    // op, two children
  assign,    // children: the target, the value; op: none for =, else the compound form's operator
  list,      // children: the operands of a run of commas
  sequence,  // children: the operands of a run of semicolons
};

enum class Op : uint8_t {
  none,
  negate,
  logical_not,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  concatenate,
  bit_and,
  bit_xor,
  bit_or,
  coalesce,
  coalesce_blank,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  text_equal,
  text_not_equal,
  text_less,
  text_less_equal,
  text_greater,
  text_greater_equal,
  identical,
  member,
  logical_and,
  logical_xor,
  logical_or,
};

struct Node {
  NodeKind kind = NodeKind::null;
  Op op = Op::none;
  bool parenthesised = false;
  // A call written as `subject .> NAME(...)`.
  bool piped = false;
  // A segment or a join that an interpolated literal was lowered to. Its span is the whole literal,
  // and only the outermost of them stands for that text.
  bool lowered = false;
  // The longest path down to a leaf, as the parser found it.
  uint16_t height = 0;
  // Where an error at this node is reported.
  Position position;
  // The node's text, with any parentheses around it.
  Span span;
  std::string text;
  const Builtin* builtin = nullptr;
  std::vector<Node> children;
};

}  // namespace selfuzz::model
