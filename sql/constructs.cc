#include "sql/constructs.h"

#include <fmt/core.h>

#include "model/operators.h"

namespace selfuzz::sql {
namespace {

std::string spelling_of(const model::Node& node) {
  switch (node.kind) {
    case model::NodeKind::unary:
    case model::NodeKind::binary:
      return node.op == model::Op::negate ? "NEG" : std::string(describe(node.op).spelling);
    case model::NodeKind::call:
      return node.text;
    case model::NodeKind::index:
      return "index";
    case model::NodeKind::sequence:
      return "helper";
    default:
      return "operand";
  }
}

bool is_among(const model::Node& node, std::string_view spaced_words) {
  return spaced_words.contains(fmt::format(" {} ", spelling_of(node)));
}

}  // namespace

std::string construct_of(const model::Node& node) {
  constexpr std::pair<std::string_view, std::string_view> kFamilies[] = {
      {"numeric comparison", " == != < <= > >= "},
      {"text comparison", " $== $!= $< $<= $> $>= "},
      {"identity", " EQL IN "},
      {"choice", " ?? COALESCE IF COND "},
      {"trimming", " TRIM LTRIM RTRIM "},
      {"blank test", " IS_BLANK IS_PRESENT "},
      {"null test", " IS_NULL IS_NOT_NULL "},
      {"padding", " PADL PADR "},
      {"letter case", " UPPER LOWER "},
      {"extremum", " MIN MAX "},
      {"regex", " RMATCH RFIND "},
      {"quantifier", " ANY ALL "},
      {"sort", " SORT SORT_DESC SORT_BY TOP TOP_DESC TOP_BY "},
      {"slice", " TAKE DROP "},
      {"join", " LINK LINK_LEFT "},
      {"distinct", " DISTINCT DEDUPE "},
      {"projection", " MAP SELECT_COLS "},
  };
  for (const auto& [family, members] : kFamilies)
    if (is_among(node, members)) return std::string(family);
  return spelling_of(node);
}

bool reads_numbers(const model::Node& node) {
  return is_among(node,
                  " == != < <= > >= + - * / % NEG ABS SIGN CEIL FLOOR TRUNC ROUND POWER MIN MAX ");
}

}  // namespace selfuzz::sql
