#include <fmt/format.h>

#include <stdexcept>

#include "check/laws.h"
#include "decimal/operands.h"
#include "gen/expression.h"

namespace selfuzz::check {
namespace {

// Calls `make` from `least` to `most` times, and joins what it gives.
template <typename Make>
std::string several(Random& random, int least, int most, std::string_view separator, Make make) {
  std::vector<std::string> items(random.between(least, most));
  for (std::string& item : items) item = make();
  return fmt::to_string(fmt::join(items, separator));
}

std::string law_number(Random& random) {
  // Few values in several spellings, so that ties are common.
  if (random.one_in(3))
    return random.pick({"0", "0.00", "1", "1.0", "(-1)", "2", "2.5", "2.50", "(-2.5)", "10"});
  const std::string digits = hard_operand(random, decimal::any_class(random), {.most = 40});
  return digits.starts_with('-') ? '(' + digits + ')' : digits;
}

std::string law_text(Random& random, int least, int most) {
  // Characters of one to four bytes, and those that runtimes case-map, trim or escape differently.
  static constexpr std::string_view kCharacters[] = {
      "a", "a", "b", "Z", "0", " ",      ",",      "\t",     "\n", "\"", "\\",
      "{", "$", "é", "ß", "İ", "\u0301", "\u00A0", "\u2028", "中", "😀"};
  return gen::text_literal(
             several(random, least, most, "", [&] { return random.pick(kCharacters); }))
      .text;
}

}  // namespace

std::string law_value(char letter, Random& random) {
  const auto list = [&](auto make) { return '(' + several(random, 2, 9, ", ", make) + ')'; };
  const auto word = [&](int least, int most) {
    return '"' + several(random, least, most, "", [&] { return random.pick({"a", "b"}); }) + '"';
  };
  switch (letter) {
    case 'a':
    case 'b':
    case 'c':
      return law_number(random);
    case 'd': {
      const std::string number = law_number(random);
      return number.find_first_of("123456789") == std::string::npos ? "7" : number;
    }
    case 'i':
    case 'j':
      return std::to_string(random.below(9));
    case 's':
    case 't':
      return law_text(random, 0, 10);
    case 'p':
      return law_text(random, 1, 2);
    case 'x':
      return "FROM_HEX(\"" +
             several(random, 1, 12, "", [&] { return fmt::format("{:02x}", random.below(256)); }) +
             "\")";
    case 'f':
    case 'g':
      return random.pick({"TRUE", "FALSE"});
    case 'l':
    case 'm':
      return list([&] { return law_number(random); });
    case 'w':
      return list([&] { return random.one_in(2) ? law_number(random) : law_text(random, 0, 2); });
    case 'q':
    case 'r':
      return "LIST" + list([&] {
               const std::string_view key = random.pick({"1", "1.0", "2", "3", "\"02\""});
               return fmt::format(R"(RECORD("k", {}, "n", {}))", key, law_number(random));
             });
    case 'h':
      return word(0, 12);
    case 'k':
      return word(1, 3);
    default:
      throw std::logic_error(fmt::format("a law has the unknown placeholder @{}", letter));
  }
}

}  // namespace selfuzz::check
