#include "gen/scalars.h"

#include <fmt/core.h>

#include <algorithm>

#include "decimal/operands.h"
#include "model/text.h"

namespace selfuzz::gen {
namespace {

using model::Role;

// Where a count stops fitting a signed or unsigned word, a double's mantissa, or a double.
std::string wide_count(Random& random) {
  if (random.one_in(5)) return "1" + std::string(random.pick({10, 18, 19, 20, 39, 310}), '0');
  const __uint128_t power = __uint128_t{1} << random.pick({31, 32, 32, 53, 63, 64, 64, 127});
  return fmt::format("{}", power + random.between(-1, 2));
}

std::string some_bytes(Builder& builder) {
  Random& random = builder.random;
  std::string bytes = random.one_in(2) ? some_text(builder) : "";
  if (random.one_in(4) && !bytes.empty()) bytes.pop_back();
  if (random.one_in(2)) return bytes;
  // Lead and trail bytes on either side of each rule of UTF-8.
  bytes += random.pick<uint8_t>(
      {0x00, 0x7f, 0x80, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xff});
  for (size_t trail = random.below(4); trail > 0; --trail) {
    bytes += random.pick<uint8_t>({0x7f, 0x80, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xbf, 0xc0});
  }
  return bytes;
}

// `text`, or one time in three a near miss.
Expression mostly_intact(Builder& builder, const std::string& text) {
  Random& random = builder.random;
  if (!random.one_in(3)) return text_literal(text);
  const std::string_view stray = random.one_in(2) ? any_character(random) : "=";
  return text_literal(edited_text(random, text, stray));
}

std::string drawn_from(Random& random, std::string_view characters, size_t length) {
  std::string text;
  while (text.size() < length) text += random.pick(characters);
  return text;
}

}  // namespace

std::string some_number(Builder& builder) {
  Random& random = builder.random;
  if (random.percent(builder.style.hard_numbers))
    return decimal::hard_operand(random, decimal::any_class(random), {.most = 45});
  std::string digits = std::to_string(random.percent(85) ? random.below(4) : random.below(120));
  if (random.percent(builder.style.fractions)) {
    digits += "." + drawn_from(random, "0005549", 1 + random.below(3));
  }
  return random.one_in(8) ? "-" + digits : digits;
}

std::string some_text(Builder& builder) {
  std::string text;
  for (int length = builder.random.pick({0, 1, 1, 1, 2, 2, 3, 4, 6}); length > 0; --length) {
    text += builder.random.pick(builder.style.alphabet);
  }
  return text;
}

std::string respelled_number(Random& random, std::string_view number) {
  std::string digits(number);
  if (digits.empty()) return "0";
  const size_t point = digits.find('.');
  const size_t start = digits[0] == '-' ? 1 : 0;
  switch (random.below(8)) {
    case 0:
      return digits.insert(start, random.pick({1, 2, 20}), '0');
    case 1:
      return start == 1 ? digits.substr(1) : "-" + digits;
    case 2:
      digits.back() = digits.back() == '9' ? '8' : digits.back() + 1;
      return digits;
    case 3:
      if (point == digits.npos) return digits + "0";
      return random.one_in(2) ? digits.erase(point, 1) : digits.erase(point);
    default:
      if (point == digits.npos) digits += '.';
      digits.append(random.pick({1, 1, 1, 2, 10, 18, 19, 38}), '0');
      return random.one_in(5) ? digits + "1" : digits;
  }
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && model::is_continuation_byte(text[end])) ++end;
    characters.push_back(text.substr(start, end - start));
  }
  return characters;
}

std::string edited_text(Random& random, std::string_view text, std::string_view character) {
  const auto characters = characters_of(text);
  if (characters.empty() || random.one_in(4)) return std::string(text).append(character);
  const std::string_view chosen = random.pick(characters);
  const size_t start = chosen.data() - text.data();
  std::string edited(text);
  switch (random.below(6)) {
    case 0:
      return edited.erase(start, chosen.size());
    case 1:
      return edited.insert(start, chosen);
    case 2:
    case 3:
      return edited.replace(start, chosen.size(), character);
    default:
      return edited.insert(start, character);
  }
}

std::string related_text(Builder& builder, std::string_view text) {
  Random& random = builder.random;
  const auto characters = characters_of(text);
  switch (random.below(6)) {
    case 0:
      return edited_text(random, text, random.pick(builder.style.alphabet));
    case 1:
      return model::ascii_upper(text);
    case 2:
    case 3: {
      std::string around = some_text(builder).append(text);
      around += some_text(builder);
      return random.one_in(2) ? around.append(text) : around;
    }
    default: {
      std::string part;
      const size_t first = random.below(characters.size());
      const size_t last = std::min(characters.size(), first + 1 + random.below(2));
      for (size_t at = first; at < last; ++at) part += characters[at];
      return part;
    }
  }
}

Expression bytes_literal(std::string_view bytes) {
  std::string hex;
  for (const uint8_t byte : bytes) hex += fmt::format("{:02x}", byte);
  return call("FROM_HEX", {text_literal(hex)});
}

Expression scalar_literal(Builder& builder, Role role) {
  Random& random = builder.random;
  if (role == Role::any) {
    role = random.pick({Role::number, Role::number, Role::number, Role::number, Role::text,
                        Role::text, Role::text, Role::boolean, Role::bytes});
  }
  switch (role) {
    case Role::boolean:
      return {random.one_in(2) ? "TRUE" : "FALSE"};
    case Role::number:
      if (random.one_in(12)) return text_literal(respelled_number(random, some_number(builder)));
      return number_literal(some_number(builder));
    case Role::bytes:
      return bytes_literal(some_bytes(builder));
    default:
      return text_literal(some_text(builder));
  }
}

Expression count_near(Builder& builder, size_t size) {
  Random& random = builder.random;
  const int64_t near = random.percent(60) ? random.between(1, std::max<size_t>(size, 2))
                                          : random.pick<size_t>({0, 0, size, size + 1, size + 2});
  switch (random.below(30)) {
    case 0:
    case 1:
      return number_literal(-random.between(1, 2));
    case 2:
      return number_literal(std::to_string(near) + random.pick({".0", ".00", ".5"}));
    case 3:
      return text_literal(respelled_number(random, std::to_string(near)));
    case 4:
    case 5:
      return number_literal((random.one_in(6) ? "-" : "") + wide_count(random));
    default:
      return number_literal(near);
  }
}

Expression hex_argument(Builder& builder) {
  Random& random = builder.random;
  return mostly_intact(builder, drawn_from(random, "0189afAF6c", 2 * random.below(4)));
}

Expression base64_argument(Builder& builder) {
  Random& random = builder.random;
  const size_t length = 4 * random.below(3);
  const size_t padding = length == 0 ? 0 : random.below(3);
  std::string text = drawn_from(random, "AQZagwz09+/", length - padding);
  if (random.one_in(8)) text.insert(random.below(text.size() + 1), random.pick({"==", "-", "_"}));
  return mostly_intact(builder, text.append(padding, '='));
}

Expression code_point_argument(Builder& builder) {
  Random& random = builder.random;
  if (random.one_in(4)) return count_near(builder, 128);
  const int edge = random.pick({0, 10, 32, 0x80, 0x100, 0x800, 0xd800, 0xe000, 0x10000, 0x110000});
  return number_literal(edge + random.between(-1, 1));
}

Expression byte_list_argument(Builder& builder) {
  Random& random = builder.random;
  Expressions bytes;
  for (size_t count = 1 + random.below(3); count > 0; --count) {
    bytes.push_back(count_near(builder, 255));
  }
  return comma_list(bytes);
}

Expression direction_argument(Builder& builder) {
  Random& random = builder.random;
  if (random.percent(88)) return text_literal(random.one_in(2) ? "ASC" : "DESC");
  return text_literal(random.pick({"desc", "Asc", "", "x", " ASC", "DE\u017fC", "DESC\n"}));
}

}  // namespace selfuzz::gen
