#include "sql/excuses.h"

#include <algorithm>

namespace selfuzz::sql {
namespace {

struct Caveat {
  std::string_view name;
  // The gravest gap between two numbers that it names, wherever that shows.
  Gap tolerates;
  // Whether it names any difference at this construct.
  bool (*covers)(std::string_view construct, const Operands& operands);
};

// A double holds 15 digits, and DECIMAL(65,10) ten decimals. The other caveats in the vocabulary
// concern input on which SEL raises, or no shipped dialect declares them, so they excuse nothing.
constexpr Caveat kCaveats[] = {
    {"numeric-scale", Gap::scale, nullptr},
    {"division-scale", Gap::rounding, nullptr},
    {"power-float", Gap::rounding, nullptr},
    {"decimal-float", Gap::rounding,
     [](std::string_view, const Operands& operands) { return operands.digits > 15; }},
    {"scale-limit", Gap::rounding,
     [](std::string_view, const Operands& operands) { return operands.scale > 10; }},
    {"modulo-integer", Gap::scale,
     [](std::string_view construct, const Operands& operands) {
       return construct == "%" && (operands.scale > 0 || operands.digits > 18);
     }},
    {"unicode-case", Gap::none,
     [](std::string_view construct, const Operands& operands) {
       return construct == "letter case" && operands.non_ascii;
     }},
    {"regex-engine", Gap::none,
     [](std::string_view construct, const Operands& operands) {
       return construct == "regex" && operands.unusual_text;
     }},
    {"text-order", Gap::none,
     [](std::string_view construct, const Operands& operands) {
       return construct == "sort" && operands.numeral;
     }},
};

std::string_view first_declared(std::span<const std::string> declared, const auto& applies) {
  for (const Caveat& caveat : kCaveats)
    if (applies(caveat) && std::ranges::count(declared, caveat.name) > 0) return caveat.name;
  return {};
}

}  // namespace

std::string_view caveat_tolerating(Gap gap, std::span<const std::string> caveats) {
  return first_declared(caveats, [&](const Caveat& caveat) { return gap <= caveat.tolerates; });
}

std::string_view caveat_covering(std::string_view construct, const Operands& operands,
                                 std::span<const std::string> caveats) {
  return first_declared(caveats, [&](const Caveat& caveat) {
    return caveat.covers != nullptr && caveat.covers(construct, operands);
  });
}

}  // namespace selfuzz::sql
