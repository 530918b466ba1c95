// For this folder's tests.
#pragma once

#include <string_view>

#include "model/session.h"

namespace selfuzz::sql {

// The value of a program that has one.
inline model::Value value_of(std::string_view source) {
  return model::Session().run(source, 100'000).value.value();
}

}  // namespace selfuzz::sql
