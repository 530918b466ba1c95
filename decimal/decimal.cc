// What can be read off a number's text. Arithmetic is in arithmetic.cc.
#include "decimal/decimal.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <tuple>
#include <utility>

namespace selfuzz::decimal {
namespace {

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string_view without_leading_zeros(std::string_view digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::string_view without_trailing_zeros(std::string_view digits) {
  return digits.substr(0, digits.find_last_not_of('0') + 1);
}

// For parts that come from a Decimal, and so make one.
Decimal assemble(bool negative, std::string_view whole, std::string_view fraction) {
  return *Decimal::from_digits(negative, std::string(whole).append(fraction), fraction.size());
}

}  // namespace

std::string_view code(Failure failure) {
  switch (failure) {
    case Failure::kNotNumber:
      return "E_NOT_NUM";
    case Failure::kRange:
      return "E_RANGE";
    case Failure::kDivisionByZero:
      return "E_DIV_ZERO";
  }
  std::unreachable();
}

std::string write_numeral(bool negative, std::string_view digits, size_t scale) {
  const size_t start = negative ? 1 : 0;
  const size_t whole = digits.size() - std::min(digits.size(), scale);
  const size_t point = start + std::max<size_t>(whole, 1);
  std::string text(scale > 0 ? point + 1 + scale : point, '0');
  if (negative) text.front() = '-';
  if (scale > 0) text[point] = '.';
  std::copy_n(digits.data(), whole, text.data() + start);
  std::ranges::copy_backward(digits.substr(whole), text.data() + text.size());
  return text;
}

Decimal::Decimal(int64_t integer) : text_(std::to_string(integer)) {}

Result Decimal::parse(std::string_view text) {
  bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  const size_t point = text.find('.');
  const bool has_point = point != std::string_view::npos;
  const std::string_view whole = text.substr(0, point);
  const std::string_view fraction = has_point ? text.substr(point + 1) : "";
  if (!all_digits(whole) || (has_point && !all_digits(fraction))) {
    return std::unexpected(Failure::kNotNumber);
  }
  const size_t significant = without_leading_zeros(whole).size();
  if (significant > kMaxDigits || fraction.size() > kMaxDigits) {
    return std::unexpected(Failure::kRange);
  }
  text.remove_prefix(whole.size() - std::max<size_t>(significant, 1));
  negative = negative && (significant > 0 || !without_leading_zeros(fraction).empty());
  std::string canonical(text.size() + (negative ? 1 : 0), '-');
  std::ranges::copy(text, canonical.end() - text.size());
  return Decimal(std::move(canonical), fraction.size());
}

Result Decimal::from_digits(bool negative, std::string_view digits, size_t scale) {
  digits = without_leading_zeros(digits);
  const size_t whole = digits.size() - std::min(digits.size(), scale);
  if (whole > kMaxDigits || scale > kMaxDigits) return std::unexpected(Failure::kRange);
  return Decimal(write_numeral(negative && !digits.empty(), digits, scale), scale);
}

std::string_view Decimal::whole() const {
  std::string_view digits = text_;
  digits.remove_prefix(is_negative() ? 1 : 0);
  digits.remove_suffix(scale_ > 0 ? scale_ + 1 : 0);
  return digits;
}

std::string_view Decimal::fraction() const {
  return std::string_view(text_).substr(text_.size() - scale_);
}

bool Decimal::is_zero() const { return text_.front() == '0' && is_integer(); }

int Decimal::sign() const { return is_negative() ? -1 : is_zero() ? 0 : 1; }

bool Decimal::is_integer() const { return without_leading_zeros(fraction()).empty(); }

int64_t Decimal::saturated() const {
  using Limits = std::numeric_limits<int64_t>;
  // from_chars stops at the point, and leaves the value alone when it does not fit.
  int64_t value = is_negative() ? Limits::min() : Limits::max();
  std::from_chars(text_.data(), text_.data() + text_.size(), value);
  return value;
}

Decimal trunc(const Decimal& x) { return assemble(x.is_negative(), x.whole(), ""); }

Decimal abs(const Decimal& x) { return assemble(false, x.whole(), x.fraction()); }

Decimal negate(const Decimal& x) { return assemble(!x.is_negative(), x.whole(), x.fraction()); }

Decimal canon(const Decimal& x) {
  return assemble(x.is_negative(), x.whole(), without_trailing_zeros(x.fraction()));
}

std::weak_ordering compare(const Decimal& a, const Decimal& b) {
  if (a.is_negative() != b.is_negative()) return b.is_negative() <=> a.is_negative();
  const auto magnitude = [](const Decimal& x) {
    return std::tuple(x.whole().size(), x.whole(), without_trailing_zeros(x.fraction()));
  };
  return a.is_negative() ? magnitude(b) <=> magnitude(a) : magnitude(a) <=> magnitude(b);
}

}  // namespace selfuzz::decimal
