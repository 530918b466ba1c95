// What a program holds that a fault might need: builtins, operators, kinds of value, sizes.
#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "gen/shrink/shrinker.h"

namespace selfuzz::triage {

using Features = std::set<std::string, std::less<>>;

// Constructs within the sites in `given` are left out: those only make a value, whose traits count.
Features features_of(const gen::shrink::Shrinker& program,
                     std::span<const gen::shrink::Site* const> given = {});
Features features_of(std::string program);

enum class Rank : uint8_t {
  // Carries data to where the fault is. Counts only where there is nothing else.
  plumbing,
  // Of a value, a pattern or the program's size.
  trait,
  // A builtin or an operator.
  construct,
};
Rank rank_of(std::string_view feature);

// The construct at which an answer's error points, or empty.
std::string construct_at(const gen::shrink::Shrinker& program, std::string_view line);

}  // namespace selfuzz::triage
