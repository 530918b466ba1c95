// SPEC 5.7.
#include <algorithm>

#include "model/evaluator.h"
#include "model/operations.h"
#include "model/walks.h"

namespace selfuzz::model {

Result<Value> Evaluator::assign(const Node& node) {
  const Node& target = node.children[0];
  const std::vector<std::string> path = TRY(resolve(target));
  const auto parents = std::span(path).first(path.size() - 1);

  Value value;
  if (node.op == Op::none) {
    value = TRY(evaluate(node.children[1]));
  } else {
    const Value container = TRY(create_path(parents));
    const Value* current = container.find(path.back());
    if (current == nullptr) {
      if (!parents.empty()) meter_.rests_on("compound assignment to a missing key is E_UNDEF_VAR");
      return fail("E_UNDEF_VAR", target.position);
    }
    const Operand left(*current, target.position, meter_);
    const Operand right = TRY(operand(node.children[1]));
    value = TRY(apply(node.op, left, right, node.position, meter_));
  }

  Value stored = TRY(deep_copy(value, parents.size(), target.position, meter_));
  TRY(create_path(parents)).set(path.back(), stored);
  if (!parents.empty()) ++mutations_;
  return stored;
}

// The variable's name and then each key. Every level is created before its key is evaluated.
Result<std::vector<std::string>> Evaluator::resolve(const Node& target) {
  std::vector<const Node*> keys;
  const Node* base = &target;
  for (; base->kind == NodeKind::index; base = &base->children.front()) {
    keys.push_back(&base->children[1]);
  }
  std::ranges::reverse(keys);
  if (find_binding(base->text) != nullptr) return fail("E_BAD_ASSIGN", target.position);
  if (std::ssize(keys) >= kMaxDepth) return fail("E_DEPTH", target.position);

  std::vector<std::string> path = {base->text};
  for (const Node* key : keys) {
    TRY(create_path(path));
    const Operand evaluated = TRY(operand(*key));
    path.emplace_back(TRY(evaluated.text()));
  }
  return path;
}

// Always walks from the root, since what was evaluated meanwhile may have replaced a level.
Result<Value> Evaluator::create_path(std::span<const std::string> path) {
  Value level = variables_;
  for (const std::string& key : path) {
    TRY(meter_.charge_bytes(key.size() + 1));
    if (level.find(key) == nullptr) level.append(key, Value());
    level = *level.find(key);
  }
  return level;
}

}  // namespace selfuzz::model
