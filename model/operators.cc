#include "model/operators.h"

#include <algorithm>
#include <utility>

namespace selfuzz::model {
namespace {

// In the order of Op.
constexpr Operator kOperators[] = {
    {Op::negate, "-", 2, Role::number, Role::number},
    {Op::logical_not, "NOT", 11, Role::boolean, Role::boolean},
    {Op::add, "+", 4, Role::number, Role::number},
    {Op::subtract, "-", 4, Role::number, Role::number},
    {Op::multiply, "*", 3, Role::number, Role::number},
    {Op::divide, "/", 3, Role::number, Role::number},
    {Op::remainder, "%", 3, Role::number, Role::number},
    {Op::concatenate, "&", 5, Role::text, Role::text},
    {Op::bit_and, "BAND", 6, Role::bytes, Role::bytes},
    {Op::bit_xor, "BXOR", 7, Role::bytes, Role::bytes},
    {Op::bit_or, "BOR", 8, Role::bytes, Role::bytes},
    {Op::coalesce, "??", 9, Role::any, Role::any},
    {Op::coalesce_blank, "???", 9, Role::any, Role::any},
    {Op::equal, "==", 10, Role::number, Role::boolean},
    {Op::not_equal, "!=", 10, Role::number, Role::boolean},
    {Op::less, "<", 10, Role::number, Role::boolean},
    {Op::less_equal, "<=", 10, Role::number, Role::boolean},
    {Op::greater, ">", 10, Role::number, Role::boolean},
    {Op::greater_equal, ">=", 10, Role::number, Role::boolean},
    {Op::text_equal, "$==", 10, Role::text, Role::boolean},
    {Op::text_not_equal, "$!=", 10, Role::text, Role::boolean},
    {Op::text_less, "$<", 10, Role::text, Role::boolean},
    {Op::text_less_equal, "$<=", 10, Role::text, Role::boolean},
    {Op::text_greater, "$>", 10, Role::text, Role::boolean},
    {Op::text_greater_equal, "$>=", 10, Role::text, Role::boolean},
    {Op::identical, "EQL", 10, Role::any, Role::boolean},
    {Op::member, "IN", 10, Role::any, Role::boolean},
    {Op::logical_and, "AND", 12, Role::boolean, Role::boolean},
    {Op::logical_xor, "XOR", 13, Role::boolean, Role::boolean},
    {Op::logical_or, "OR", 14, Role::boolean, Role::boolean},
};
static_assert(std::ranges::is_sorted(kOperators, {}, &Operator::op) &&
              std::size(kOperators) == std::to_underlying(Op::logical_or));

constexpr Operator kNoOperator = {Op::none, "", kAssignmentLevel, Role::any, Role::any};

}  // namespace

std::span<const Operator> operators() { return kOperators; }

const Operator& describe(Op op) {
  return op == Op::none ? kNoOperator : kOperators[std::to_underlying(op) - 1];
}

int level_of(const Node& node) {
  switch (node.kind) {
    case NodeKind::unary:
    case NodeKind::binary:
      return node.lowered ? kPrimaryLevel : describe(node.op).level;
    case NodeKind::assign:
      return kAssignmentLevel;
    case NodeKind::list:
      return kListLevel;
    case NodeKind::sequence:
      return kSequenceLevel;
    default:
      return kPrimaryLevel;
  }
}

}  // namespace selfuzz::model
