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

// `!CODE@line:column`.
std::string batch_line(const Error& error);

}  // namespace selfuzz::model
