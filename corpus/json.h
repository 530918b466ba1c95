#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string_view>

namespace selfuzz::corpus {

// JSON that others may have written. The library recurses to copy a value, and converts a real
// number to an integer type unchecked, so this also throws std::runtime_error for deep nesting and
// for a real number that `Narrowest`, the least integer type that the caller reads, cannot hold.
template <typename Narrowest, typename Json = nlohmann::json>
Json parse_json(std::string_view text, int deepest = 1'000) {
  return Json::parse(text, [deepest](int depth, Json::parse_event_t, const Json& value) {
    if (depth > deepest) throw std::runtime_error("it is nested too deeply");
    if (value.is_number_float() &&
        (value < 0 || value >= static_cast<double>(std::numeric_limits<Narrowest>::max())))
      throw std::runtime_error("the number " + value.dump() + " is out of range");
    return true;
  });
}

}  // namespace selfuzz::corpus
