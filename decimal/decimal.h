#pragma once

#include <compare>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace selfuzz::decimal {

// SPEC 4.3 and 6.4. The digit cap holds for each side of the point separately.
inline constexpr size_t kDivisionScale = 10;
inline constexpr size_t kMaxDigits = 1'000'000;
inline constexpr int64_t kMaxExponent = 100'000;

// Why there is no result. It has no position: that is for the caller to add.
enum class Failure { kNotNumber, kRange, kDivisionByZero };
// "E_NOT_NUM", "E_RANGE" or "E_DIV_ZERO".
std::string_view code(Failure failure);

// `digits` with the last `scale` of them after a point. Neither made canonical nor capped.
std::string write_numeral(bool negative, std::string_view digits, size_t scale);

class Decimal;
using Result = std::expected<Decimal, Failure>;

// A SEL number within the caps, held as its canonical text (SPEC 4.1), as SEL itself holds it.
class Decimal {
 public:
  Decimal() = default;
  explicit Decimal(int64_t integer);
  // kNotNumber unless `text` is -?digits[.digits]; kRange past the caps, leading zeros aside.
  static Result parse(std::string_view text);
  // The number whose last `scale` of `digits` follow the point. kRange past the caps.
  static Result from_digits(bool negative, std::string_view digits, size_t scale);

  const std::string& text() const& { return text_; }
  std::string text() && { return std::move(text_); }
  size_t scale() const { return scale_; }
  // The digits before the point, at least one, and those after it.
  std::string_view whole() const;
  std::string_view fraction() const;

  bool is_negative() const { return text_.front() == '-'; }
  bool is_zero() const;
  int sign() const;
  // True of 2.00 too.
  bool is_integer() const;
  // Truncated, and held at the nearer end of the type's range.
  int64_t saturated() const;

 private:
  Decimal(std::string text, size_t scale) : text_(std::move(text)), scale_(scale) {}

  std::string text_ = "0";
  size_t scale_ = 0;
};

// Each fails with kRange when the result would pass the caps, having built no more than a few
// times the cap to find that out.
Result add(const Decimal& a, const Decimal& b);
Result subtract(const Decimal& a, const Decimal& b);
Result multiply(const Decimal& a, const Decimal& b);
Result divide(const Decimal& a, const Decimal& b);     // or kDivisionByZero
Result remainder(const Decimal& a, const Decimal& b);  // or kDivisionByZero
Result floor(const Decimal& x);
Result ceil(const Decimal& x);
// Also kRange when the second argument is negative or past its own cap. SEL blames the argument
// for that and the call for the rest, so a caller that needs positions checks the argument first.
Result round(const Decimal& x, int64_t scale);
Result power(const Decimal& x, int64_t exponent);

// By value: 5.00 and 5 are equivalent.
std::weak_ordering compare(const Decimal& a, const Decimal& b);
Decimal trunc(const Decimal& x);
Decimal abs(const Decimal& x);
Decimal negate(const Decimal& x);
Decimal canon(const Decimal& x);

}  // namespace selfuzz::decimal
