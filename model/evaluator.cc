#include "model/evaluator.h"

#include <utility>

#include "model/arithmetic.h"
#include "model/call.h"
#include "model/operations.h"
#include "model/walks.h"

namespace selfuzz::model {

Result<Value> Evaluator::evaluate(const Node& node) { return descend(node, 1); }

Result<Value> Evaluator::descend(const Node& node, int64_t levels) {
  depth_ += levels;
  Result<Value> result = observed(node, [&] { return compute(node); });
  depth_ -= levels;
  return result;
}

Result<Operand> Evaluator::operand(const Node& node) {
  return Operand(TRY(evaluate(node)), node.position, meter_);
}

Result<Value> Evaluator::compute(const Node& node) {
  if (depth_ > kMaxDepth) return fail("E_DEPTH", node.position);
  TRY(meter_.charge(1));
  TRY(meter_.charge_bytes(node.text.size()));
  switch (node.kind) {
    case NodeKind::number:
      return value_of(decimal::Decimal::parse(node.text), node.position);
    case NodeKind::text:
      return Value::text(node.text);
    case NodeKind::boolean:
      return Value::boolean(node.text == "TRUE");
    case NodeKind::null:
      return Value();
    case NodeKind::variable:
      return variable(node);
    case NodeKind::index:
      return index(node);
    case NodeKind::call:
      return call(node);
    case NodeKind::unary:
      return unary(node);
    case NodeKind::binary:
      return binary(node);
    case NodeKind::assign:
      return assign(node);
    case NodeKind::list:
      return list(node);
    case NodeKind::sequence:
      return sequence(node);
  }
  std::unreachable();
}

const Evaluator::Binding* Evaluator::find_binding(std::string_view name) const {
  for (size_t i = bindings_.size(); i-- > 0;) {
    if (bindings_[i].name == name) return &bindings_[i];
  }
  return nullptr;
}

Result<Value> Evaluator::variable(const Node& node) {
  if (const Binding* bound = find_binding(node.text)) {
    meter_.rests_on(bound->custom);
    return bound->value;
  }
  if (const Value* stored = variables_.find(node.text)) return *stored;
  return fail("E_UNDEF_VAR", node.position);
}

Result<Value> Evaluator::index(const Node& node) {
  const Value base = TRY(descend(node.children[0], levels_of_index_part(node, 0)));
  Value written = TRY(descend(node.children[1], levels_of_index_part(node, 1)));
  const Operand key(std::move(written), node.children[1].position, meter_);
  if (const Value* child = base.find(TRY(key.text()))) return *child;
  return fail("E_NO_KEY", node.position);
}

Result<Value> Evaluator::unary(const Node& node) {
  const Operand only = TRY(operand(node.children[0]));
  if (node.op == Op::negate) return value_of(decimal::negate(TRY(only.number())));
  return Value::boolean(!TRY(only.truth()));
}

Result<Value> Evaluator::binary(const Node& node) {
  if (node.op == Op::coalesce || node.op == Op::coalesce_blank) return coalesce(node);
  const Operand left = TRY(operand(node.children[0]));
  if (node.op == Op::logical_and || node.op == Op::logical_or) {
    const bool decisive = node.op == Op::logical_or;
    if (TRY(left.truth()) == decisive) return Value::boolean(decisive);
    const Operand right = TRY(operand(node.children[1]));
    return Value::boolean(TRY(right.truth()));
  }
  const Operand right = TRY(operand(node.children[1]));
  return apply(node.op, left, right, node.position, meter_);
}

Result<Value> Evaluator::coalesce(const Node& node) {
  const Result<Operand> left = operand(node.children[0]);
  if (left) {
    const bool absent = node.op == Op::coalesce ? left->is_null() : TRY(left->is_blank());
    if (!absent) return left->value();
  } else if (left.error().code != "E_NO_KEY" && left.error().code != "E_UNDEF_VAR") {
    return std::unexpected(left.error());
  }
  return evaluate(node.children[1]);
}

Result<Value> Evaluator::list(const Node& node) {
  Value result = Value::list();
  for (const Node& child : node.children) {
    const uint64_t mutations_before = mutations_;
    const Value item = TRY(evaluate(child));
    if (result.size() > 0 && mutations_ != mutations_before) {
      meter_.rests_on("a comma copies each operand before it evaluates the next");
    }
    const bool spreads = item.kind() == Kind::none && item.size() > 0;
    const size_t count = spreads ? item.size() : 1;
    if (result.size() + count > kMaxCollection) return meter_.refuse_size(node.position);
    TRY(meter_.charge(count));
    for (size_t i = 0; i < count; ++i) {
      result.append(TRY(deep_copy(spreads ? item.child(i) : item, 1, node.position, meter_)));
    }
  }
  return result;
}

Result<Value> Evaluator::sequence(const Node& node) {
  for (size_t i = 0; i + 1 < node.children.size(); ++i) TRY(evaluate(node.children[i]));
  return evaluate(node.children.back());
}

Result<Value> Evaluator::call(const Node& node) {
  Call call(*this, node);
  if (!node.builtin->lazy) TRY(call.evaluate_all());
  return node.builtin->run(call);
}

}  // namespace selfuzz::model
