#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "model/builtins.h"
#include "model/language.h"
#include "model/operators.h"

namespace selfuzz::gen {

// The builtins and operators of a language, sorted by what they take and yield.
class Vocabulary {
 public:
  using Builtins = std::vector<const model::Builtin*>;
  using Operators = std::vector<const model::Operator*>;

  explicit Vocabulary(model::Language language);

  const model::Language& language() const { return language_; }
  // Takes a builtin's name or a token.
  bool has(std::string_view word) const { return !language_.missing.contains(word); }

  const Builtins& builtins() const { return builtins_; }
  const Operators& operators() const { return operators_; }
  // Each takes a basic role: any, boolean, number, text, bytes or list.
  const Builtins& builtins_yielding(model::Role role) const { return yielding_.at(role); }
  const Operators& operators_yielding(model::Role role) const { return operating_.at(role); }
  // By the first parameter.
  const Builtins& builtins_taking(model::Role role) const { return taking_.at(role); }
  // From a list to a list.
  const Builtins& steps() const { return steps_; }

 private:
  model::Language language_;
  Builtins builtins_;
  Operators operators_;
  Builtins steps_;
  std::map<model::Role, Builtins> yielding_;
  std::map<model::Role, Builtins> taking_;
  std::map<model::Role, Operators> operating_;
};

// The kind of value that fills a role: any, boolean, number, text, bytes or list.
model::Role basic_role(model::Role role);
// The narrowest basic role that a value fills.
model::Role role_of(const model::Value& value);
bool fits(model::Role role, const model::Value& value);
bool is_body(model::Role role);

}  // namespace selfuzz::gen
