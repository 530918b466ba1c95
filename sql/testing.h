// For this folder's tests.
#pragma once

#include <string_view>

#include "model/session.h"
#include "sql/db/setup.h"

namespace selfuzz::sql {

// The value of a program that has one.
inline model::Value value_of(std::string_view source) {
  return model::Session().run(source, 100'000).value.value();
}

inline model::Value three_rows() {
  return *rows_of_setup(R"(T = LIST(RECORD("n", 2), RECORD("n", 1), RECORD("n", 2));
                           U = LIST(RECORD("tid", 2, "q", 5), RECORD("tid", 2, "q", 6)))");
}

}  // namespace selfuzz::sql
