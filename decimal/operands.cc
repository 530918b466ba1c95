#include "decimal/operands.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "decimal/decimal.h"
#include "decimal/numerals.h"

namespace selfuzz::decimal {
namespace {

constexpr int kTriesToFit = 16;

// False too for the answer of an operation that failed.
bool fits(std::string_view number, Width width) {
  if (number.starts_with(kThrew)) return false;
  const size_t sign = number.starts_with('-') ? 1 : 0;
  return number.size() <= width.most || number.size() - sign - number.contains('.') <= width.most;
}

class PairMaker {
 public:
  PairMaker(Random& random, Operation operation, Width width)
      : random_(random), numerals_(random, width), operation_(operation), width_(width) {}

  OperandPair make(OperandClass operand_class) {
    if (auto pair = aimed(operand_class)) return std::move(*pair);
    std::string a = numerals_.of_class(operand_class);
    if (describe(operation_).arity == 1) return {std::move(a), "0"};
    std::string b = describe(operation_).takes_count() ? count_for(a) : partner(operand_class, a);
    const bool swap = !describe(operation_).takes_count() && random_.one_in(4);
    return swap ? OperandPair{std::move(b), std::move(a)} : OperandPair{std::move(a), std::move(b)};
  }

 private:
  // For the classes that depend on what the operation does with the pair.
  std::optional<OperandPair> aimed(OperandClass operand_class) {
    if (operand_class == OperandClass::boundary_result) return reaching(numerals_.boundary());
    if (operand_class == OperandClass::word_overflow) return reaching(numerals_.past_word());
    if (operand_class == OperandClass::zero_divisor &&
        (operation_ == Operation::divide || operation_ == Operation::remainder)) {
      return OperandPair{numerals_.of_class(any_class(random_)), numerals_.of_class(operand_class)};
    }
    if (operand_class != OperandClass::tie && operand_class != OperandClass::rounds_to_zero) {
      return std::nullopt;
    }
    const auto hard_at = [&](size_t scale) {
      return operand_class == OperandClass::tie ? numerals_.tie_at(scale)
                                                : numerals_.vanishing_at(scale);
    };
    if (operation_ == Operation::divide) return with_quotient(hard_at(kDivisionScale));
    if (operation_ != Operation::round) return std::nullopt;
    const size_t scale = random_.pick({0, 0, 1, 2, 2, 3, 9, 10, 17, 18, 19, 38});
    return OperandPair{hard_at(scale), std::to_string(scale)};
  }

  OperandPair with_quotient(const std::string& quotient) {
    std::string divisor = numerals_.plain();
    return {answer(Operation::multiply, quotient, divisor), std::move(divisor)};
  }

  // Works back from a result at `target`, or next to it.
  OperandPair reaching(std::string target) {
    switch (operation_) {
      case Operation::add:
      case Operation::subtract: {
        const Operation inverse =
            operation_ == Operation::add ? Operation::subtract : Operation::add;
        std::string b = numerals_.digits(random_.between(1, target.size()));
        // Mostly from below, where both operands still fit and the result does not.
        const bool negative = random_.one_in(3);
        const bool towards = negative != (operation_ == Operation::subtract);
        if (towards != random_.one_in(8)) b.insert(0, "-");
        return {answer(inverse, write_numeral(negative, target, 0), b), std::move(b)};
      }
      case Operation::multiply: {
        // A power of two divides a binary boundary exactly.
        const size_t length = random_.between(1, target.size() / 2);
        std::string b =
            random_.one_in(2)
                ? std::to_string(uint64_t{2} << random_.below(std::min<size_t>(3 * length, 63)))
                : numerals_.digits(length);
        const Operation either_side = random_.pick({Operation::floor, Operation::ceil});
        const std::string a = answer(either_side, answer(Operation::divide, target, b), "");
        return {numerals_.place(a, random_.below(3)), std::move(b)};
      }
      case Operation::divide:
        return with_quotient(target);
      case Operation::power:
        return {random_.pick({"2", "-2", "0.2", "10", "-10", "0.1"}),
                random_.pick({"18", "19", "31", "32", "38", "53", "62", "63", "64", "127", "128"})};
      default: {
        target += random_.pick({'0', '4', '5', '9'});
        const bool alone = describe(operation_).takes_count() || describe(operation_).arity == 1;
        return {numerals_.place(target, 1), alone ? "0" : numerals_.place(numerals_.boundary(), 0)};
      }
    }
  }

  std::string partner(OperandClass operand_class, const std::string& a) {
    if (operand_class == OperandClass::respelled) {
      // Opposite signs make a sum vanish, as equal ones do a difference.
      const bool flip = operation_ == Operation::add || random_.one_in(8);
      return numerals_.respell(answer(flip ? Operation::negate : Operation::canon, a, ""));
    }
    if (random_.one_in(3)) return numerals_.of_class(operand_class);
    // Its own size and sign, or the opposite one, makes a sum or a difference leave its word.
    if (random_.one_in(2)) {
      std::string twin = a;
      twin.back() = random_.pick({'0', '9', a.back()});
      const bool flip = (operation_ == Operation::subtract) != random_.one_in(4);
      return flip ? answer(Operation::negate, twin, "") : twin;
    }
    // One unit in the last place starts a carry or a borrow.
    return random_.one_in(2) ? numerals_.place("1", scale_of(a)) : numerals_.plain();
  }

  std::string count_for(const std::string& a) {
    if (operation_ == Operation::power) {
      return std::to_string(random_.below(std::min<size_t>(2 * width_.most / a.size(), 70) + 2));
    }
    const int64_t scale = scale_of(a);
    if (random_.one_in(4)) return random_.pick({"0", "10", "18", "19", "38", "39"});
    const int64_t least = random_.one_in(2) ? 0 : std::max<int64_t>(scale - 2, 0);
    return std::to_string(random_.between(least, scale + 1));
  }

  Random& random_;
  Numerals numerals_;
  Operation operation_;
  Width width_;
};

}  // namespace

std::string_view name_of(OperandClass operand_class) {
  constexpr std::string_view kNames[kOperandClassCount] = {
      "word-boundary", "limb-boundary", "limb-pattern", "scale-edge",     "tie",
      "nines",         "respelled",     "zero-divisor", "rounds-to-zero", "boundary-result",
      "word-overflow", "any-width"};
  return kNames[std::to_underlying(operand_class)];
}

OperandClass any_class(Random& random) {
  return static_cast<OperandClass>(random.below(kOperandClassCount));
}

std::span<const Operation> operations_for(OperandClass operand_class) {
  using enum Operation;
  static constexpr Operation kGrowing[] = {add, subtract, multiply};
  static constexpr Operation kDividing[] = {divide, remainder};
  static constexpr Operation kRounding[] = {round, divide};
  static constexpr Operation kDropping[] = {round, divide, ceil, trunc};
  switch (operand_class) {
    case OperandClass::word_overflow:
      return kGrowing;
    case OperandClass::limb_pattern:
    case OperandClass::zero_divisor:
      return kDividing;
    case OperandClass::tie:
      return kRounding;
    case OperandClass::rounds_to_zero:
      return kDropping;
    default:
      return {};
  }
}

std::string hard_operand(Random& random, OperandClass operand_class, Width width) {
  Numerals numerals(random, width);
  for (int i = 0; i < kTriesToFit; ++i) {
    if (std::string number = numerals.of_class(operand_class); fits(number, width)) return number;
  }
  return numerals.digits(1);
}

OperandPair hard_pair(Random& random, Operation operation, OperandClass operand_class,
                      Width width) {
  PairMaker maker(random, operation, width);
  for (int i = 0; i < kTriesToFit; ++i) {
    OperandPair pair = maker.make(operand_class);
    if (fits(pair.a, width) && fits(pair.b, width)) return pair;
  }
  Numerals numerals(random, width);
  return {numerals.digits(1), describe(operation).arity == 1 ? "0" : numerals.digits(1)};
}

}  // namespace selfuzz::decimal
