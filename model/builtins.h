// The one table of builtins, which the parser, the evaluator and the generator all read.
#pragma once

#include <expected>
#include <span>
#include <string_view>
#include <vector>

#include "model/error.h"
#include "model/roles.h"
#include "model/value.h"

namespace selfuzz::model {

class Call;

// One way to call a builtin.
struct Form {
  std::vector<Role> parameters;
  // Any number of these groups may follow the first `repeat_at` parameters.
  std::vector<Role> repeated;
  size_t repeat_at = 0;

  bool accepts(size_t argument_count) const;
};

struct Builtin {
  std::string_view name;
  // The section of the specification, such as "7.5".
  std::string_view section;
  std::vector<Form> forms;
  Role result;
  bool lazy;
  bool binds;
  std::expected<Value, Error> (*run)(Call& call);

  bool accepts(size_t argument_count) const;
  size_t min_arguments() const;
};

std::span<const Builtin> builtins();
// Takes the name in upper case. Null if there is none.
const Builtin* find_builtin(std::string_view name);

}  // namespace selfuzz::model
