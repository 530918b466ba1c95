#include "sql/cells.h"

#include <algorithm>
#include <boost/multiprecision/cpp_dec_float.hpp>
#include <charconv>
#include <optional>

#include "corpus/text.h"
#include "decimal/decimal.h"

namespace selfuzz::sql {
namespace {

// A server's numbers go far past the range of a double.
using Rough = boost::multiprecision::number<boost::multiprecision::cpp_dec_float<20>,
                                            boost::multiprecision::et_off>;

// Servers print floats with exponents too.
std::optional<Rough> approximately(std::string_view text) try {
  // Boost's own reader takes such texts as "1-1".
  double unused = 0;
  if (text.empty() || std::from_chars(text.begin(), text.end(), unused).ptr != text.end())
    return std::nullopt;
  return Rough(std::string(text));
} catch (const std::exception&) {
  return std::nullopt;
}

Gap gap_between_texts(std::string_view ours, std::string_view theirs) {
  if (const auto number = decimal::Decimal::parse(ours)) {
    const auto other = decimal::Decimal::parse(theirs);
    if (other && compare(*number, *other) == 0) return Gap::scale;
    const auto left = approximately(ours);
    const auto right = approximately(theirs);
    if (left && right && abs(*left - *right) <= std::max(Rough(1e-4), abs(*left) * 1e-12))
      return Gap::rounding;
  }
  return corpus::trim(ours) == corpus::trim(theirs) ? Gap::spaces : Gap::value;
}

}  // namespace

std::string_view name_of(Gap gap) {
  constexpr std::string_view kNames[] = {"none", "scale", "rounding", "kind",    "spaces",
                                         "null", "value", "order",    "columns", "rows"};
  return kNames[static_cast<size_t>(gap)];
}

Gap gap_between(const model::Value& in_memory, const model::Value& in_database) {
  using model::Kind;
  if (in_memory.size() > 0 || in_database.size() > 0)
    return dump(in_memory) == dump(in_database) ? Gap::none : Gap::value;
  if (in_memory.kind() == Kind::none || in_database.kind() == Kind::none)
    return in_memory.kind() == in_database.kind() ? Gap::none : Gap::null;
  const auto bytes_of = [](const model::Value& value) -> std::string_view {
    return value.kind() != Kind::boolean ? value.scalar() : value.is_true() ? "1" : "0";
  };
  if (bytes_of(in_memory) != bytes_of(in_database))
    return gap_between_texts(bytes_of(in_memory), bytes_of(in_database));
  const bool spelled_truth = in_memory.kind() == Kind::boolean && in_database.kind() == Kind::text;
  return in_memory.kind() == in_database.kind() || spelled_truth ? Gap::none : Gap::kind;
}

bool is_numeral(std::string_view text) { return decimal::Decimal::parse(text).has_value(); }

}  // namespace selfuzz::sql
