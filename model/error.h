#pragma once

#include <string>
#include <string_view>

#include "model/syntax.h"

namespace selfuzz::model {

// A SEL error. `code` is a literal such as "E_RANGE".
struct Error {
  std::string_view code;
  Position position;
};

// Codes that no host gives: with these the model declines to answer.
inline constexpr std::string_view kTooLarge = "too large";
inline constexpr std::string_view kOverBudget = "over budget";

// `!CODE@line:column`.
std::string batch_line(const Error& error);

}  // namespace selfuzz::model
