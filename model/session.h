#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/error.h"
#include "model/syntax.h"
#include "model/value.h"

namespace selfuzz::model {

// Watches an evaluation. Every node that is evaluated is entered, then left.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void enter(const Node& node) = 0;
  // `value` is null when the node failed.
  virtual void leave(const Node& node, const Value* value) = 0;
};

// Neither a value nor an error means that the budget ran out.
struct Outcome {
  std::optional<Value> value;
  std::optional<Error> error;
  // Modelled work: one unit is about one small node, and large operands are charged by size.
  uint64_t cost = 0;
  // The part of that which is passing over bytes. Deadlines allow for a host that does so one by
  // one, but most are far quicker.
  uint64_t bulk_cost = 0;
  // Whether it ended at the text or the collection cap. A version of SEL without those goes on.
  bool refused_size = false;
  // The first point on which the specification is silent and the answer rests on custom, or empty.
  std::string_view custom;
};

// Programs run one after another in one context.
class Session {
 public:
  Outcome run(std::string_view source, uint64_t budget, Observer* observer = nullptr);
  Outcome run(const Node& program, uint64_t budget, Observer* observer = nullptr);
  // Sets a variable, named in upper case, to this very value and not a copy.
  void set(std::string_view name, const Value& value);
  const Value& variables() const { return variables_; }

 private:
  Value variables_;
};

}  // namespace selfuzz::model
