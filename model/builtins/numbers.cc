// SPEC 7.6.
#include <algorithm>

#include "model/arithmetic.h"
#include "model/builtins/groups.h"
#include "model/call.h"

namespace selfuzz::model {
namespace {

using decimal::Decimal;

// `function` gives a Decimal, or a decimal::Result if it can fail.
template <auto function>
Result<Value> run_function(Call& call) {
  return value_of(decimal::Result(function(TRY(call[0].number()))), call.position());
}

Result<Value> run_sign(Call& call) { return Value::integer(TRY(call[0].number()).sign()); }

Result<Value> run_round(Call& call) {
  const Decimal number = TRY(call[0].number());
  const int64_t scale = TRY(call[1].integer(0, kMaxRoundScale));
  TRY(charge_digits(scale, call.meter()));
  return value_of(decimal::round(number, scale), call.position());
}

Result<Value> run_power(Call& call) {
  const Decimal base = TRY(call[0].number());
  const int64_t exponent = TRY(call[1].integer(0, kMaxPowerExponent));
  const bool grows = base.scale() > 0 || (base.whole() != "0" && base.whole() != "1");
  const int64_t digits = grows ? (base.whole().size() + base.scale()) * exponent : 1;
  TRY(charge_digits(std::min(digits, kMaxIntegerDigits + kMaxFractionDigits), call.meter()));
  return value_of(decimal::power(base, exponent), call.position());
}

template <bool largest>
Result<Value> run_extreme(Call& call) {
  Decimal best = TRY(call[0].number());
  bool tied = false;
  for (size_t i = 1; i < call.size(); ++i) {
    Decimal next = TRY(call[i].number());
    const std::weak_ordering order = decimal::compare(next, best);
    if (order == 0) tied |= next.scale() != best.scale();
    if (largest ? order > 0 : order < 0) {
      best = std::move(next);
      tied = false;
    }
  }
  if (tied) call.meter().rests_on("the first of equal numbers wins");
  return value_of(std::move(best));
}

Result<Value> run_isnum(Call& call) {
  const Result<Decimal> number = call[0].number();
  if (!number && number.error().code == kOverBudget) return std::unexpected(number.error());
  return Value::boolean(number.has_value());
}

}  // namespace

std::vector<Builtin> number_builtins() {
  using namespace row;
  using enum Role;
  const auto one = {form(number)};
  const auto several = {repeating(form(number), 1, {number})};
  return {
      strict("ABS", "7.6", one, number, run_function<decimal::abs>),
      strict("SIGN", "7.6", one, number, run_sign),
      strict("CEIL", "7.6", one, number, run_function<decimal::ceil>),
      strict("FLOOR", "7.6", one, number, run_function<decimal::floor>),
      strict("TRUNC", "7.6", one, number, run_function<decimal::trunc>),
      strict("CANON", "7.6", one, number, run_function<decimal::canon>),
      strict("ROUND", "7.6", {form(number, count)}, number, run_round),
      strict("POWER", "7.6", {form(number, count)}, number, run_power),
      strict("MIN", "7.6", several, number, run_extreme<false>),
      strict("MAX", "7.6", several, number, run_extreme<true>),
      strict("ISNUM", "7.6", {form(any)}, boolean, run_isnum),
  };
}

}  // namespace selfuzz::model
