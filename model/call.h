#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/arguments.h"
#include "model/evaluator.h"
#include "model/operand.h"

namespace selfuzz::model {

// What an aggregate visits.
struct Element {
  std::string key;
  Value value;
};

// One call of a builtin, as its function sees it.
class Call {
 public:
  Call(Evaluator& evaluator, const Node& node)
      : evaluator_(evaluator), node_(node), arguments_(node) {}

  size_t size() const { return arguments_.size(); }
  const Node& argument(size_t index) const { return arguments_[index]; }
  // The first argument that has this role in the form of the call.
  std::optional<size_t> find(Role role) const;
  Position position() const { return node_.position; }
  Evaluator& evaluator() { return evaluator_; }
  Meter& meter() { return evaluator_.meter(); }

  // For a strict builtin: every argument is evaluated before it runs.
  Status evaluate_all();
  const Operand& operator[](size_t index) const { return operands_[index]; }

  // For a lazy builtin.
  Result<Operand> evaluate(size_t index) { return evaluator_.operand(argument(index)); }
  // The name written at `index`, or E_EXPECT_SYMBOL.
  Result<std::string_view> name_at(size_t index) const;
  // The binder that the call names, or else `_`.
  Result<std::string_view> binder() const;
  // Evaluates a body with `binder` and `_K` bound.
  Result<Operand> evaluate(size_t index, std::string_view binder, Value element, Value key);
  Result<Operand> evaluate(size_t index, std::string_view binder, const Element& element);

  // A snapshot of the children. A childless scalar is a list of itself (SPEC 7.3).
  Result<std::vector<Element>> elements_of(const Value& source);
  // The copy that a collector keeps, `levels_above` levels down in its result (SPEC 3.4).
  Result<Value> collect(const Value& value, int64_t levels_above = 1);
  // Check a result's size against its cap and pay for it, before it is built.
  Status reserve_text(uint64_t length);
  Status reserve_children(uint64_t count);

 private:
  Evaluator& evaluator_;
  const Node& node_;
  Arguments arguments_;
  std::vector<Operand> operands_;
};

}  // namespace selfuzz::model
