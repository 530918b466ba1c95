// SPEC 7.9.
#include "model/builtins/groups.h"
#include "model/call.h"

namespace selfuzz::model {
namespace {

template <bool wanted>
Result<Value> run_is_null(Call& call) {
  return Value::boolean(call[0].is_null() == wanted);
}

template <bool wanted>
Result<Value> run_is_blank(Call& call) {
  return Value::boolean(TRY(call[0].is_blank()) == wanted);
}

Result<Value> run_coalesce(Call& call) {
  for (size_t i = 0; i < call.size(); ++i) {
    const Operand candidate = TRY(call.evaluate(i));
    if (!candidate.is_null()) return candidate.value();
  }
  return Value();
}

const Value* find_key(const Value& target, std::string_view key) { return target.find(key); }

const Value* find_path(const Value& target, std::string_view path) {
  if (path.empty()) return &target;
  const Value* level = &target;
  for (size_t dot; level != nullptr && (dot = path.find('.')) != std::string_view::npos;) {
    level = level->find(path.substr(0, dot));
    path.remove_prefix(dot + 1);
  }
  return level == nullptr ? nullptr : level->find(path);
}

// The default is evaluated only when it is needed.
template <auto find>
Result<Value> run_lookup(Call& call) {
  const Operand target = TRY(call.evaluate(0));
  const Operand key = TRY(call.evaluate(1));
  if (const Value* found = find(target.value(), TRY(key.text()))) return *found;
  return call.size() > 2 ? TRY(call.evaluate(2)).value() : Value();
}

}  // namespace

std::vector<Builtin> null_builtins() {
  using namespace row;
  using enum Role;
  return {
      strict("IS_NULL", "7.9", {form(any)}, boolean, run_is_null<true>),
      strict("IS_NOT_NULL", "7.9", {form(any)}, boolean, run_is_null<false>),
      strict("IS_BLANK", "7.9", {form(any)}, boolean, run_is_blank<true>),
      strict("IS_PRESENT", "7.9", {form(any)}, boolean, run_is_blank<false>),
      lazy("COALESCE", "7.9", {repeating(form(any), 1, {any})}, any, run_coalesce),
      lazy("GET", "7.9", {form(list, key), form(list, key, any)}, any, run_lookup<find_key>),
      lazy("PATH", "7.9", {form(list, path), form(list, path, any)}, any, run_lookup<find_path>),
  };
}

}  // namespace selfuzz::model
