// A decimal calculation as SEL programs.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "decimal/calculation.h"

namespace selfuzz::check {

// How the operands reach the operation. Hosts have a path of their own for each.
enum class Route : uint8_t {
  literal,
  text,
  variable,
  // Cut out of a text at run time, which no constant folder sees through.
  unfolded,
};
inline constexpr std::array kRoutes = {Route::literal, Route::text, Route::variable,
                                       Route::unfolded};

// A program whose value is the answer of the last step.
std::string decimal_program(const decimal::Calculation& calculation, Route route);

}  // namespace selfuzz::check
