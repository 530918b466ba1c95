// Boost's integers, and numbers to and from them. For arithmetic.cc alone: it is slow to compile.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/gmp.hpp>
#include <limits>

#include "decimal/decimal.h"

namespace selfuzz::decimal {

using Unbounded =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;

// Calls `work` with a zero of the quickest type that holds `digits` digits twice over. The fixed
// types never allocate, and throw rather than wrap; GMP prints a million digits 100 times faster.
template <typename Work>
Result with_integers_of(size_t digits, const Work& work) {
  using namespace boost::multiprecision;
  if (digits < std::numeric_limits<int128_t>::digits10) return work(checked_int128_t());
  if (digits < std::numeric_limits<int512_t>::digits10) return work(checked_int512_t());
  return work(Unbounded());
}

inline constexpr size_t kWordDigits = 19;
inline constexpr auto kPowersOfTen = [] {
  std::array<uint64_t, kWordDigits + 1> powers{1};
  for (size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

template <typename Integer>
void append_zeros(Integer& value, size_t count) {
  for (; count > kWordDigits; count -= kWordDigits) value *= kPowersOfTen.back();
  if (count > 0) value *= kPowersOfTen[count];
}

inline void append_zeros(Unbounded& value, size_t count) { value *= pow(Unbounded(10), count); }

template <typename Integer>
void append_digits(Integer& value, std::string_view digits) {
  while (!digits.empty()) {
    const std::string_view part = digits.substr(0, kWordDigits);
    uint64_t word = 0;
    for (const char digit : part) word = word * 10 + (digit - '0');
    value *= kPowersOfTen[part.size()];
    value += word;
    digits.remove_prefix(part.size());
  }
}

inline void append_digits(Unbounded& value, std::string_view digits) {
  append_zeros(value, digits.size());
  // Boost reads a leading zero as the mark of octal.
  const size_t first = digits.find_first_not_of('0');
  if (first != std::string_view::npos) value += Unbounded(std::string(digits.substr(first)));
}

// x * 10^scale, for a scale no less than that of x.
template <typename Integer>
Integer scaled(const Decimal& x, size_t scale) {
  Integer value;
  append_digits(value, x.whole());
  append_digits(value, x.fraction());
  append_zeros(value, scale - x.scale());
  if (x.is_negative()) value.backend().negate();
  return value;
}

// value / 10^scale.
template <typename Integer>
Result unscaled(const Integer& value, size_t scale) {
  std::array<char, std::numeric_limits<Integer>::digits10 + kWordDigits + 1> digits;
  char* first = digits.end();
  for (Integer rest = abs(value); rest != 0;) {
    Integer higher;
    Integer low = rest;
    if (rest >= kPowersOfTen.back()) divide_qr(rest, Integer(kPowersOfTen.back()), higher, low);
    char* const end = first;
    const auto word = static_cast<uint64_t>(low);
    first -= kWordDigits;
    std::fill(first, end, '0');
    const fmt::format_int text(word);
    std::copy_n(text.data(), text.size(), end - text.size());
    rest = higher;
    if (rest == 0) first = end - text.size();
  }
  return Decimal::from_digits(value < 0, {first, digits.end()}, scale);
}

inline Result unscaled(const Unbounded& value, size_t scale) {
  return Decimal::from_digits(value < 0, abs(value).str(), scale);
}

}  // namespace selfuzz::decimal
