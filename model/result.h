// SEL errors are returned, not thrown: a third of fuzzed programs end in one, and unwinding would
// take longer than evaluating.
#pragma once

#include <expected>
#include <string_view>
#include <type_traits>
#include <utility>

#include "model/error.h"

namespace selfuzz::model {

template <class T>
using Result = std::expected<T, Error>;
using Status = Result<void>;

inline std::unexpected<Error> fail(std::string_view code, Position position) {
  return std::unexpected(Error{code, position});
}

template <class T>
  requires(!std::is_void_v<T>)
T take(Result<T>& result) {
  return std::move(*result);
}
inline void take(const Status&) {}

}  // namespace selfuzz::model

// The value of a Result, or else returns its error from the enclosing function.
#define TRY(...)                                                   \
  ({                                                               \
    auto tried = (__VA_ARGS__);                                    \
    if (!tried.has_value()) return std::unexpected(tried.error()); \
    ::selfuzz::model::take(tried);                                 \
  })
