#include "gen/expression.h"

#include <algorithm>
#include <span>

#include "model/operators.h"
#include "model/printer.h"

namespace selfuzz::gen {
namespace {

std::string separated(std::span<const Expression> items, std::string_view separator, int limit) {
  std::string text;
  for (const Expression& item : items) {
    if (&item != items.data()) text += separator;
    text += item.at(limit);
  }
  return text;
}

}  // namespace

int written_level(const model::Node& node) {
  return node.parenthesised || node.lowered ? kPrimaryLevel : model::level_of(node);
}

int slot_level(const model::Node& parent, size_t slot) {
  if (parent.lowered) return kSequenceLevel;
  switch (parent.kind) {
    case model::NodeKind::call:
      return parent.piped && slot == 0 ? kPrimaryLevel : kAssignmentLevel;
    case model::NodeKind::index:
      return slot == 0 ? kPrimaryLevel : kSequenceLevel;
    case model::NodeKind::unary:
      return model::describe(parent.op).level;
    case model::NodeKind::binary:
      return model::describe(parent.op).level - 1;
    case model::NodeKind::sequence:
      return kSequenceLevel;
    default:
      return kAssignmentLevel;
  }
}

Expression text_literal(std::string_view text) { return {model::quote(text)}; }

Expression number_literal(std::string digits) {
  const int level = digits.starts_with('-') ? model::describe(model::Op::negate).level : 1;
  return {std::move(digits), level};
}

Expression number_literal(int64_t number) { return number_literal(std::to_string(number)); }

Expression key_literal(std::string_view key) {
  const bool is_position = !key.empty() && key[0] != '0' &&
                           std::ranges::all_of(key, [](char c) { return c >= '0' && c <= '9'; });
  return is_position ? Expression{std::string(key)} : text_literal(key);
}

Expression unary(model::Op op, const Expression& operand) {
  const model::Operator& prefix = model::describe(op);
  const char* gap = op == model::Op::negate ? "" : " ";
  return {std::string(prefix.spelling) + gap + operand.at(prefix.level), prefix.level};
}

Expression binary(model::Op op, const Expression& left, const Expression& right) {
  const model::Operator& infix = model::describe(op);
  const bool to_the_right = infix.level == model::describe(model::Op::coalesce).level;
  const bool to_the_left = !to_the_right && infix.level != model::describe(model::Op::equal).level;
  std::string text = left.at(to_the_left ? infix.level : infix.level - 1);
  text.append(" ").append(infix.spelling).append(" ");
  text += right.at(to_the_right ? infix.level : infix.level - 1);
  return {std::move(text), infix.level};
}

Expression indexed(const Expression& base, const Expression& key) {
  return {base.at(kPrimaryLevel) + "[" + key.text + "]"};
}

Expression call(std::string_view name, const Expressions& arguments) {
  return {std::string(name) + "(" + separated(arguments, ", ", kAssignmentLevel) + ")"};
}

Expression piped(std::string_view name, const Expressions& arguments) {
  std::string text = arguments.front().at(kPrimaryLevel);
  text.append(" .> ").append(name).append("(");
  return {text + separated(std::span(arguments).subspan(1), ", ", kAssignmentLevel) + ")"};
}

Expression assignment(const Expression& target, const Expression& value, model::Op op) {
  std::string text = target.text + " ";
  if (op != model::Op::none) text += model::describe(op).spelling;
  return {text + "= " + value.at(kAssignmentLevel), kAssignmentLevel};
}

Expression comma_list(const Expressions& items) {
  return {"(" + separated(items, ", ", kAssignmentLevel) + ")"};
}

Expression sequence(const Expressions& steps) {
  if (steps.size() == 1) return steps.front();
  return {separated(steps, "; ", kListLevel), kSequenceLevel};
}

Expression grouped(const Expression& inner) { return {"(" + inner.text + ")"}; }

}  // namespace selfuzz::gen
