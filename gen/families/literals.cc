// The inside of literals: escapes, interpolation, and what may stand beside a number or a name.
#include <fmt/core.h>

#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/scalars.h"
#include "model/text.h"

namespace selfuzz::gen {
namespace {

std::string unicode_escape(Builder& builder) {
  Random& random = builder.random;
  const int edge = random.pick({0, 0x41, 0x80, 0xd800, 0xe000, 0x10000, 0x110000, 0x1000000});
  std::string digits = fmt::format("{:0{}x}", std::max<int64_t>(0, edge + random.between(-1, 0)),
                                   random.pick({1, 1, 4, 6, 7}));
  if (random.one_in(2)) digits = model::ascii_upper(digits);
  const std::string escape = "\\u{" + digits + "}";
  return random.one_in(3) ? edited_text(random, escape, any_character(random)) : escape;
}

std::string quoted_source(Builder& builder, int depth);

std::string interpolated_source(Builder& builder, int depth) {
  Random& random = builder.random;
  std::string body;
  do {
    if (!body.empty()) body += random.pick({" & ", " + ", ", ", "; ", ") & (", "][", " "});
    switch (random.below(8)) {
      case 0:
      case 1:
        body += quoted_source(builder, depth - 1);
        break;
      case 2:
        body +=
            random.pick({"'}'", "'{'", "'\"'", "1 # }\n", "1 # \"\n", "1 #", "", " ", "{1}", "(1"});
        break;
      default:
        body += make(builder, model::Role::text, random.below(2)).text;
    }
  } while (random.one_in(4));
  return "{" + body + "}";
}

std::string quoted_source(Builder& builder, int depth) {
  Random& random = builder.random;
  std::string text = "\"";
  for (size_t count = random.below(4); count > 0; --count) {
    switch (random.below(8)) {
      case 0:
        text += unicode_escape(builder);
        break;
      case 1:
        text += "\\" + std::string(random.one_in(4)
                                       ? any_character(random)
                                       : random.pick({"n", "t", "r", "{", "}", "\\", "\""}));
        break;
      case 2:
      case 3:
        text += any_character(random);
        break;
      default:
        text += depth > 0 ? interpolated_source(builder, depth) : "a";
    }
  }
  return text + "\"";
}

Expression literals_family(Builder& builder) {
  Random& random = builder.random;
  std::string source;
  switch (random.below(6)) {
    case 0:
      source = respelled_number(random, some_number(builder));
      break;
    case 1:
      source = "'" + some_text(builder) + random.pick({"", "''", "\\", "\n", "{1}"}) + "'";
      break;
    case 2: {
      const std::string name =
          random.pick({"a", "_", "_k", "a1", "z_Z", "In", "not", "Null", "band", "len"});
      source = name + " = 1; " + model::ascii_upper(name);
      break;
    }
    default:
      source = quoted_source(builder, 2);
  }
  if (random.one_in(4)) source = edited_text(random, source, any_character(random));
  // An error after it shows how its lines and columns were counted.
  if (random.one_in(4)) source += "; U";
  return {source, kSequenceLevel};
}
const Registered<Family> kLiteralsFamily({"literals", 2, literals_family});

}  // namespace
}  // namespace selfuzz::gen
