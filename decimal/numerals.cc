#include "decimal/numerals.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "decimal/decimal.h"

namespace selfuzz::decimal {
namespace {

Decimal two_to_the(int exponent) { return *power(Decimal(2), exponent); }

// Machine words, a double's mantissa, Lisp's fixnums and CPython's 30-bit limbs. The square roots
// of 2^63 and 2^127 are where a product first overflows.
std::vector<std::string> make_word_boundaries() {
  std::vector<Decimal> centres = {Decimal(3037000500), *Decimal::parse("13043817825332782212")};
  for (const int bits : {15, 16, 30, 31, 32, 52, 53, 60, 62, 63, 64, 96, 127, 128, 192, 256}) {
    centres.push_back(two_to_the(bits));
  }
  std::vector<std::string> numbers;
  for (const Decimal& centre : centres) {
    for (int step = -2; step <= 2; ++step) numbers.push_back(add(centre, Decimal(step))->text());
  }
  return numbers;
}

// Every number of up to three binary limbs, each of them empty, one, half full or full.
std::vector<std::string> make_binary_patterns() {
  std::vector<std::string> numbers;
  for (const int bits : {30, 32, 64}) {
    const Decimal base = two_to_the(bits);
    const Decimal limbs[] = {Decimal(0), Decimal(1), two_to_the(bits - 1), *add(base, Decimal(-1))};
    for (size_t pattern = 1; pattern < 64; ++pattern) {
      Decimal number;
      for (const int shift : {4, 2, 0}) {
        number = *add(*multiply(number, base), limbs[pattern >> shift & 3]);
      }
      numbers.push_back(number.text());
    }
  }
  return numbers;
}

}  // namespace

size_t scale_of(std::string_view number) {
  const size_t point = number.find('.');
  return point == std::string_view::npos ? 0 : number.size() - point - 1;
}

std::string Numerals::of_class(OperandClass operand_class) {
  switch (operand_class) {
    case OperandClass::word_boundary:
      return place(word_boundary());
    case OperandClass::limb_boundary:
      return place(limb_boundary());
    case OperandClass::limb_pattern:
      return place(limb_pattern());
    case OperandClass::scale_edge: {
      const size_t scale = random_.pick({9, 10, 11, 17, 18, 19, 20, 37, 38, 39});
      return place(digits(length()), scale);
    }
    case OperandClass::tie:
      return tie_at(random_.below(4));
    case OperandClass::nines:
      return place(std::string(length(), '9'));
    case OperandClass::respelled:
      return respell(place(digits(length())));
    case OperandClass::zero_divisor:
      return respell(place("0"));
    case OperandClass::rounds_to_zero:
      return vanishing_at(random_.below(4));
    case OperandClass::boundary_result:
      return place(boundary());
    case OperandClass::word_overflow:
      return place(past_word(), 0);
    case OperandClass::any_width: {
      const size_t first = length();
      return place(digits(first + length() - 1));
    }
  }
  std::unreachable();
}

size_t Numerals::length() {
  const size_t most = std::max<size_t>(width_.most / 2, 1);
  const size_t least = std::min(width_.least, most);
  const size_t magnitude = size_t{1}
                           << random_.between(std::bit_width(least), std::bit_width(most));
  return random_.between(std::max(least, magnitude / 2), std::min(most, magnitude - 1));
}

std::string Numerals::digits(size_t count) {
  constexpr size_t kDigitsPerDraw = 16;
  std::string text(count, '0');
  uint64_t fraction = 0;
  for (size_t i = 0; i < count; ++i) {
    if (i % kDigitsPerDraw == 0) fraction = random_.bits();
    const __uint128_t shifted = __uint128_t{fraction} * (i == 0 ? 9 : 10);
    text[i] = static_cast<char>((i == 0 ? '1' : '0') + (shifted >> 64));
    fraction = shifted;
  }
  return text;
}

std::string Numerals::plain() { return place(digits(random_.between(1, 4))); }

std::string Numerals::boundary() { return random_.one_in(3) ? limb_boundary() : word_boundary(); }

std::string Numerals::past_word() {
  static const Decimal kLimits[] = {two_to_the(31), two_to_the(32),  two_to_the(53), two_to_the(63),
                                    two_to_the(64), two_to_the(127), two_to_the(128)};
  const Decimal& limit = random_.pick(kLimits);
  return add(limit, Decimal(random_.below(2)))->text();
}

std::string Numerals::tie_at(size_t scale) {
  std::string text = digits(length());
  const size_t kept = text.size();
  const size_t tail = random_.one_in(2) ? 0 : length();
  if (tail > 0 && random_.one_in(3)) {
    text.append("4").append(tail, '9');
  } else {
    text.append("5").append(tail, '0');
    if (tail > 0 && random_.one_in(2)) text.back() = '1';
  }
  scale += text.size() - kept;
  return place(text, scale);
}

std::string Numerals::vanishing_at(size_t scale) {
  std::string text = "-0." + std::string(scale, '0');
  text += static_cast<char>('0' + random_.below(5));
  return text += digits(length());
}

std::string Numerals::respell(std::string number) {
  if (random_.one_in(3))
    number.insert(number.starts_with('-') ? 1 : 0, random_.between(1, 20), '0');
  if (random_.one_in(4)) return number;
  if (scale_of(number) == 0) number += '.';
  number.append(length(), '0');
  return number;
}

std::string Numerals::place(std::string_view digits, size_t scale) {
  return write_numeral(random_.one_in(3), digits, scale);
}

std::string Numerals::place(std::string_view digits) {
  const size_t scale = random_.one_in(2) ? 0 : random_.below(digits.size() + 3);
  return place(digits, scale);
}

const std::string& Numerals::word_boundary() {
  static const std::vector<std::string> kBoundaries = make_word_boundaries();
  return random_.pick(kBoundaries);
}

std::string Numerals::limb_boundary() {
  const size_t exponent = random_.pick({4, 7, 8, 9, 14, 15, 16, 18, 19, 21, 27, 36, 38, 39});
  const int step = random_.between(-2, 2);
  std::string text(step < 0 ? exponent : exponent + 1, step < 0 ? '9' : '0');
  if (step >= 0) text.front() = '1';
  text.back() = static_cast<char>('0' + (10 + step) % 10);
  return text;
}

std::string Numerals::limb_pattern() {
  static const std::vector<std::string> kBinary = make_binary_patterns();
  if (width_.least == 1 && random_.one_in(2)) return random_.pick(kBinary);
  const size_t limb = random_.pick({4, 7, 9, 18});
  std::string text(1, random_.pick({'1', '4', '5', '9'}));
  for (const size_t wanted = length(); text.size() <= wanted;) {
    const char first = random_.pick({'0', '4', '5', '9'});
    text.append(1, first).append(limb - 1, first == '4' || first == '9' ? '9' : '0');
  }
  return text;
}

}  // namespace selfuzz::decimal
