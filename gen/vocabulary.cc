#include "gen/vocabulary.h"

#include <utility>

namespace selfuzz::gen {

using model::Role;

Vocabulary::Vocabulary(model::Language language) : language_(std::move(language)) {
  for (Role role : {Role::any, Role::boolean, Role::number, Role::text, Role::bytes, Role::list}) {
    yielding_[role] = {};
    taking_[role] = {};
    operating_[role] = {};
  }
  for (const model::Builtin& builtin : model::builtins()) {
    if (!has(builtin.name)) continue;
    builtins_.push_back(&builtin);
    const model::Form& form = builtin.forms.front();
    const auto& leading = form.parameters.empty() ? form.repeated : form.parameters;
    const Role first = basic_role(leading.front());
    const Role result = basic_role(builtin.result);
    yielding_[result].push_back(&builtin);
    taking_[first].push_back(&builtin);
    if (first == Role::list && result == Role::list) steps_.push_back(&builtin);
  }
  for (const model::Operator& op : model::operators()) {
    if (!has(op.spelling)) continue;
    operators_.push_back(&op);
    operating_[basic_role(op.result)].push_back(&op);
  }
}

Role basic_role(Role role) {
  switch (role) {
    case Role::any:
    case Role::body:
    case Role::binder:
      return Role::any;
    case Role::boolean:
    case Role::predicate:
      return Role::boolean;
    case Role::number:
    case Role::count:
    case Role::code_point:
    case Role::term:
      return Role::number;
    case Role::bytes:
      return Role::bytes;
    case Role::list:
    case Role::byte_list:
      return Role::list;
    default:
      return Role::text;
  }
}

Role role_of(const model::Value& value) {
  switch (value.kind()) {
    case model::Kind::boolean:
      return Role::boolean;
    case model::Kind::bin:
      return Role::bytes;
    case model::Kind::none:
      return value.is_null() ? Role::any : Role::list;
    case model::Kind::text:
      break;
  }
  // Near enough: a near miss such as "1." makes a useful operand too.
  const std::string_view text = value.scalar();
  const bool numeric = !text.empty() && text.find_first_not_of("-.0123456789") == text.npos;
  return numeric ? Role::number : Role::text;
}

bool fits(Role role, const model::Value& value) {
  const Role wanted = basic_role(role);
  if (wanted == Role::any || wanted == role_of(value)) return true;
  if (wanted == Role::list) return value.size() > 0;
  return (wanted == Role::text || wanted == Role::bytes) && value.kind() == model::Kind::text;
}

bool is_body(Role role) {
  return role == Role::predicate || role == Role::term || role == Role::body;
}

}  // namespace selfuzz::gen
