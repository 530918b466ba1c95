// The plain tree walk of SPEC section 6.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.h"
#include "model/meter.h"
#include "model/operand.h"
#include "model/session.h"

namespace selfuzz::model {

// The depth that a child of an index node costs. A variable as the base costs none (SPEC 6.4), and
// the conformance suite shows the same of a text literal as the key.
inline int64_t levels_of_index_part(const Node& index, size_t child) {
  return index.children[child].kind == (child == 0 ? NodeKind::variable : NodeKind::text) ? 0 : 1;
}

class Evaluator {
 public:
  // Binds names, which must outlive it, for as long as it lives. A later name hides an earlier.
  class Scope {
   public:
    explicit Scope(Evaluator& evaluator) : evaluator_(evaluator) {}
    Scope(const Scope&) = delete;
    ~Scope() {
      for (; count_ > 0; --count_) evaluator_.bindings_.pop_back();
    }
    // `custom` is the question that reading the name rests on, if any.
    void bind(std::string_view name, Value value, std::string_view custom = {}) {
      evaluator_.bindings_.push_back({name, std::move(value), custom});
      ++count_;
    }

   private:
    Evaluator& evaluator_;
    size_t count_ = 0;
  };

  Evaluator(Value variables, Meter& meter, Observer* observer)
      : variables_(std::move(variables)), meter_(meter), observer_(observer) {}

  Result<Value> evaluate(const Node& node);
  Result<Operand> operand(const Node& node);

  // Tells the observer that `node` is evaluated, with `compute` giving its value.
  template <class Compute>
  Result<Value> observed(const Node& node, Compute compute) {
    if (observer_ != nullptr) observer_->enter(node);
    Result<Value> result = compute();
    if (observer_ != nullptr) observer_->leave(node, result ? &*result : nullptr);
    return result;
  }

  Meter& meter() { return meter_; }
  // How many assignments have changed a value in place, where an alias could see it.
  uint64_t mutations() const { return mutations_; }

 private:
  struct Binding {
    std::string_view name;
    Value value;
    std::string_view custom;
  };

  Result<Value> descend(const Node& node, int64_t levels);
  Result<Value> compute(const Node& node);
  Result<Value> variable(const Node& node);
  Result<Value> index(const Node& node);
  Result<Value> unary(const Node& node);
  Result<Value> binary(const Node& node);
  Result<Value> coalesce(const Node& node);
  Result<Value> list(const Node& node);
  Result<Value> sequence(const Node& node);
  Result<Value> call(const Node& node);
  const Binding* find_binding(std::string_view name) const;

  Result<Value> assign(const Node& node);
  Result<std::vector<std::string>> resolve(const Node& target);
  Result<Value> create_path(std::span<const std::string> path);

  Value variables_;
  Meter& meter_;
  Observer* observer_;
  std::vector<Binding> bindings_;
  int64_t depth_ = 0;
  uint64_t mutations_ = 0;
};

}  // namespace selfuzz::model
