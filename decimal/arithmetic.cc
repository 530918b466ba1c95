// SEL's arithmetic on a Boost integer and a scale. Boost's / and % truncate, as SEL's do.
#include <algorithm>
#include <functional>

#include "decimal/decimal.h"
#include "decimal/integers.h"

namespace selfuzz::decimal {
namespace {

size_t digits_of(const Decimal& x) { return x.whole().size() + x.scale(); }

// The digits of the wider of two numbers, once they have the same scale.
size_t aligned_digits(const Decimal& a, const Decimal& b) {
  return std::max(a.whole().size(), b.whole().size()) + std::max(a.scale(), b.scale());
}

// For + - and %, whose result has the larger scale.
Result aligned(const Decimal& a, const Decimal& b, auto operation) {
  const size_t scale = std::max(a.scale(), b.scale());
  return with_integers_of(aligned_digits(a, b), [&]<typename Integer>(const Integer&) {
    return unscaled(operation(scaled<Integer>(a, scale), scaled<Integer>(b, scale)), scale);
  });
}

template <typename Integer>
struct Quotient {
  Integer rounded;
  bool exact = false;
};

template <typename Integer>
Quotient<Integer> divide_half_away(const Integer& dividend, const Integer& divisor) {
  Integer quotient;
  Integer rest;
  divide_qr(dividend, divisor, quotient, rest);
  if (abs(rest) * 2 >= abs(divisor)) quotient += dividend.sign() * divisor.sign();
  return {quotient, rest == 0};
}

}  // namespace

Result add(const Decimal& a, const Decimal& b) { return aligned(a, b, std::plus()); }

Result subtract(const Decimal& a, const Decimal& b) { return aligned(a, b, std::minus()); }

Result remainder(const Decimal& a, const Decimal& b) {
  if (b.is_zero()) return std::unexpected(Failure::kDivisionByZero);
  return aligned(a, b, std::modulus());
}

Result multiply(const Decimal& a, const Decimal& b) {
  const size_t scale = a.scale() + b.scale();
  if (scale > kMaxDigits) return std::unexpected(Failure::kRange);
  return with_integers_of(digits_of(a) + digits_of(b), [&]<typename Integer>(const Integer&) {
    return unscaled(scaled<Integer>(a, a.scale()) * scaled<Integer>(b, b.scale()), scale);
  });
}

Result divide(const Decimal& a, const Decimal& b) {
  if (b.is_zero()) return std::unexpected(Failure::kDivisionByZero);
  const size_t scale = std::max(a.scale(), b.scale());
  const size_t digits = aligned_digits(a, b) + kDivisionScale;
  return with_integers_of(digits, [&]<typename Integer>(const Integer&) -> Result {
    const auto [rounded, exact] =
        divide_half_away(scaled<Integer>(a, scale + kDivisionScale), scaled<Integer>(b, scale));
    Result quotient = unscaled(rounded, kDivisionScale);
    if (quotient && exact) return canon(*quotient);
    return quotient;
  });
}

Result floor(const Decimal& x) {
  return x.is_negative() && !x.is_integer() ? add(trunc(x), Decimal(-1)) : trunc(x);
}

Result ceil(const Decimal& x) {
  return !x.is_negative() && !x.is_integer() ? add(trunc(x), Decimal(1)) : trunc(x);
}

Result round(const Decimal& x, int64_t scale) {
  if (scale < 0 || scale > int64_t{kMaxDigits}) return std::unexpected(Failure::kRange);
  const size_t wider = std::max<size_t>(scale, x.scale());
  return with_integers_of(x.whole().size() + wider, [&]<typename Integer>(const Integer&) {
    Integer unit = 1;
    append_zeros(unit, wider - scale);
    return unscaled(divide_half_away(scaled<Integer>(x, wider), unit).rounded, scale);
  });
}

Result power(const Decimal& x, int64_t exponent) {
  if (exponent < 0 || exponent > kMaxExponent) return std::unexpected(Failure::kRange);
  const size_t scale = x.scale() * exponent;
  // The result has more digits before the point than this, but by the exponent at most.
  const size_t fewest_digits = (x.whole().size() - 1) * exponent;
  if (scale > kMaxDigits || fewest_digits > kMaxDigits) return std::unexpected(Failure::kRange);
  return unscaled(pow(scaled<Unbounded>(x, x.scale()), exponent), scale);
}

}  // namespace selfuzz::decimal
