// The rows of the builtin table, one group to a file. A new builtin is a function and a row.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "model/arguments.h"
#include "model/builtins.h"
#include "model/meter.h"

namespace selfuzz::model {

std::vector<Builtin> aggregate_builtins();
std::vector<Builtin> binary_builtins();
std::vector<Builtin> control_builtins();
std::vector<Builtin> join_builtins();
std::vector<Builtin> null_builtins();
std::vector<Builtin> number_builtins();
std::vector<Builtin> regex_builtins();
std::vector<Builtin> sort_builtins();
std::vector<Builtin> structure_builtins();
std::vector<Builtin> text_builtins();

// The compile-time E_REGEX_SYNTAX of a call whose pattern is a literal. Other calls pass.
Status check_literal_pattern(const Arguments& arguments, Meter& meter);

// Ways to write a row.
namespace row {

using Run = Result<Value> (*)(Call& call);

template <class... Roles>
Form form(Roles... roles) {
  return {.parameters = {roles...}};
}
// The form, then any number of `repeated` after its first `at` parameters.
inline Form repeating(Form form, size_t at, std::vector<Role> repeated) {
  return {std::move(form.parameters), std::move(repeated), at};
}

Builtin strict(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
               Role result, Run run);
Builtin lazy(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
             Role result, Run run);
// Lazy, with a binder.
Builtin binding(std::string_view name, std::string_view section, std::initializer_list<Form> forms,
                Role result, Run run);

}  // namespace row
}  // namespace selfuzz::model
