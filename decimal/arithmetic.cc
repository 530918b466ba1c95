// SEL's arithmetic on a Boost integer and a scale. Boost's / and % truncate, as SEL's do.
#include <algorithm>
#include <boost/multiprecision/gmp.hpp>
#include <cmath>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;

Integer power_of_ten(size_t exponent) { return pow(Integer(10), exponent); }

// x * 10^scale, for a scale no less than that of x.
Integer scaled(const Decimal& x, size_t scale) {
  std::string digits = std::string(x.whole()).append(x.fraction());
  // Boost reads a leading zero as the mark of octal.
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  Integer value(digits);
  if (scale > x.scale()) value *= power_of_ten(scale - x.scale());
  return x.is_negative() ? -value : value;
}

Result unscaled(const Integer& value, size_t scale) {
  return Decimal::from_digits(value < 0, abs(value).str(), scale);
}

Integer divide_half_away(const Integer& a, const Integer& b) {
  const Integer magnitude = (2 * abs(a) + abs(b)) / (2 * abs(b));
  return (a < 0) == (b < 0) ? magnitude : -magnitude;
}

}  // namespace

Result add(const Decimal& a, const Decimal& b) {
  const size_t scale = std::max(a.scale(), b.scale());
  return unscaled(scaled(a, scale) + scaled(b, scale), scale);
}

Result subtract(const Decimal& a, const Decimal& b) { return add(a, negate(b)); }

Result multiply(const Decimal& a, const Decimal& b) {
  const size_t scale = a.scale() + b.scale();
  if (scale > kMaxDigits) return std::unexpected(Failure::kRange);
  return unscaled(scaled(a, a.scale()) * scaled(b, b.scale()), scale);
}

Result divide(const Decimal& a, const Decimal& b) {
  if (b.is_zero()) return std::unexpected(Failure::kDivisionByZero);
  const size_t scale = std::max(a.scale(), b.scale());
  const Integer dividend = scaled(a, scale + kDivisionScale);
  const Integer divisor = scaled(b, scale);
  Result quotient = unscaled(divide_half_away(dividend, divisor), kDivisionScale);
  return quotient && dividend % divisor == 0 ? canon(*quotient) : quotient;
}

Result remainder(const Decimal& a, const Decimal& b) {
  if (b.is_zero()) return std::unexpected(Failure::kDivisionByZero);
  const size_t scale = std::max(a.scale(), b.scale());
  return unscaled(scaled(a, scale) % scaled(b, scale), scale);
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
  return unscaled(divide_half_away(scaled(x, wider), power_of_ten(wider - scale)), scale);
}

Result power(const Decimal& x, int64_t exponent) {
  if (exponent < 0 || exponent > kMaxExponent) return std::unexpected(Failure::kRange);
  const size_t scale = x.scale() * exponent;
  // A lower bound on the digits before the point. What it lets through is near the cap at most.
  const double digits = (x.whole().size() - 1.0) * exponent;
  if (scale > kMaxDigits || digits > kMaxDigits) return std::unexpected(Failure::kRange);
  return unscaled(pow(scaled(x, x.scale()), exponent), scale);
}

}  // namespace selfuzz::decimal
