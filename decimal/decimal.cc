// What can be read off a number's text. Arithmetic is in arithmetic.cc.
#include "decimal/decimal.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <tuple>
#include <utility>

namespace selfuzz::decimal {
namespace {

size_t leading_digit_count(std::string_view text) {
  return std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; }) - text.begin();
}

std::string_view without_leading_zeros(std::string_view digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::string_view without_trailing_zeros(std::string_view digits) {
  return digits.substr(0, digits.find_last_not_of('0') + 1);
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
  std::ranges::copy(digits.substr(0, whole), text.data() + start);
  std::ranges::copy_backward(digits.substr(whole), text.data() + text.size());
  return text;
}

Decimal::Decimal(int64_t integer) : text_(std::to_string(integer)) {}

Result Decimal::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string_view magnitude = text.substr(negative ? 1 : 0);
  const std::string_view whole = magnitude.substr(0, leading_digit_count(magnitude));
  std::string_view fraction = magnitude.substr(whole.size());
  if (fraction.size() > 1 && fraction.front() == '.') fraction.remove_prefix(1);
  if (whole.empty() || leading_digit_count(fraction) != fraction.size()) {
    return std::unexpected(Failure::kNotNumber);
  }
  if (whole.front() == '0' && (whole.size() > 1 || negative)) {
    return from_digits(negative, std::string(whole).append(fraction), fraction.size());
  }
  if (whole.size() > kMaxDigits || fraction.size() > kMaxDigits) {
    return std::unexpected(Failure::kRange);
  }
  return Decimal(std::string(text), fraction.size());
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

Decimal trunc(const Decimal& x) { return *Decimal::from_digits(x.is_negative(), x.whole(), 0); }

Decimal abs(const Decimal& x) { return x.is_negative() ? negate(x) : x; }

Decimal negate(const Decimal& x) {
  return *Decimal::parse(x.is_negative() ? x.text().substr(1) : '-' + x.text());
}

Decimal canon(const Decimal& x) {
  if (x.is_integer()) return trunc(x);
  return *Decimal::parse(without_trailing_zeros(x.text()));
}

std::weak_ordering compare(const Decimal& a, const Decimal& b) {
  if (a.is_negative() != b.is_negative()) return b.is_negative() <=> a.is_negative();
  const auto magnitude = [](const Decimal& x) {
    return std::tuple(x.whole().size(), x.whole(), without_trailing_zeros(x.fraction()));
  };
  return a.is_negative() ? magnitude(b) <=> magnitude(a) : magnitude(a) <=> magnitude(b);
}

}  // namespace selfuzz::decimal
