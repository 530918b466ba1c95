#include "model/call.h"

#include <algorithm>

#include "model/walks.h"

namespace selfuzz::model {

std::optional<size_t> Call::find(Role role) const {
  const std::vector<Role>& roles = arguments_.form().parameters;
  const auto found = std::ranges::find(roles, role);
  if (found == roles.end()) return std::nullopt;
  return found - roles.begin();
}

Status Call::evaluate_all() {
  operands_.reserve(size());
  for (size_t i = 0; i < size(); ++i) operands_.push_back(TRY(evaluate(i)));
  return {};
}

Result<std::string_view> Call::name_at(size_t index) const {
  const Node& name = argument(index);
  if (!is_bare_name(name)) return fail("E_EXPECT_SYMBOL", name.position);
  return name.text;
}

Result<std::string_view> Call::binder() const {
  const std::optional<size_t> index = find(Role::binder);
  return index ? name_at(*index) : "_";
}

Result<Operand> Call::evaluate(size_t index, std::string_view binder, Value element, Value key) {
  Evaluator::Scope scope(evaluator_);
  scope.bind(binder, std::move(element));
  scope.bind("_K", std::move(key), binder == "_K" ? "a binder named _K is the key" : "");
  return evaluate(index);
}

Result<Operand> Call::evaluate(size_t index, std::string_view binder, const Element& element) {
  return evaluate(index, binder, element.value, Value::text(element.key));
}

Result<std::vector<Element>> Call::elements_of(const Value& source) {
  TRY(meter().charge(source.size()));
  std::vector<Element> elements;
  elements.reserve(source.size());
  for (size_t i = 0; i < source.size(); ++i) {
    TRY(meter().charge_bytes(source.key(i).size()));
    elements.push_back({std::string(source.key(i)), source.child(i)});
  }
  if (source.size() == 0 && source.kind() != Kind::none) elements.push_back({"1", source});
  return elements;
}

Result<Value> Call::collect(const Value& value, int64_t levels_above) {
  return deep_copy(value, levels_above, position(), meter());
}

Status Call::reserve_text(uint64_t length) {
  if (length > kMaxTextLength) return meter().refuse_size(position());
  return meter().charge_bytes(length);
}

Status Call::reserve_children(uint64_t count) {
  if (count > kMaxCollection) return meter().refuse_size(position());
  return meter().charge(count);
}

}  // namespace selfuzz::model
