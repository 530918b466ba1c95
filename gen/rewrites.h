// Rewrites that must keep a program's value, or its error code.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace selfuzz::gen {

struct Rewrite {
  std::string_view name;
  // The law, in a sentence.
  std::string_view law;
  // Takes source without directives. Empty where the law does not apply. Deterministic.
  std::optional<std::string> (*apply)(std::string_view source);
};

std::span<const Rewrite> rewrites();
// Null if there is none.
const Rewrite* find_rewrite(std::string_view name);

}  // namespace selfuzz::gen
