// SPEC 7.2.
#include "model/builtins/groups.h"
#include "model/call.h"

namespace selfuzz::model {
namespace {

// IF and COND: conditions and results in turn, then the default, which IF may leave out.
Result<Value> run_choice(Call& call) {
  size_t i = 0;
  for (; i + 1 < call.size(); i += 2) {
    const Operand condition = TRY(call.evaluate(i));
    if (TRY(condition.truth())) return TRY(call.evaluate(i + 1)).value();
  }
  if (i == call.size()) return Value::text("");
  return TRY(call.evaluate(i)).value();
}

Result<Value> run_abort(Call& call) {
  TRY(call[0].text());
  return call[0].fail("E_ABORT");
}

}  // namespace

std::vector<Builtin> control_builtins() {
  using namespace row;
  using enum Role;
  return {
      lazy("IF", "7.2", {form(boolean, any), form(boolean, any, any)}, any, run_choice),
      lazy("COND", "7.2", {repeating(form(boolean, any, any), 2, {boolean, any})}, any, run_choice),
      strict("ABORT", "7.2", {form(text)}, any, run_abort),
  };
}

}  // namespace selfuzz::model
