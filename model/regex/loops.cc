#include "model/regex/loops.h"

namespace selfuzz::model::regex {
namespace {

// `skippable`: an iteration of some loop around `term` need not pass through it.
std::optional<Refusal> check_loops_in(const Term& term, bool in_loop, bool skippable) {
  if (term.is_loop() && term.children.front().shortest == 0) {
    return Refusal{"a loop whose body can match nothing", term.begin};
  }
  if (term.capture > 0 && skippable) {
    return Refusal{"a capture that an iteration can skip", term.begin};
  }
  const bool optional = term.kind == Term::Kind::kChoice || term.min == 0;
  for (const Term& child : term.children) {
    if (auto refusal =
            check_loops_in(child, in_loop || term.is_loop(), skippable || (in_loop && optional))) {
      return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> check_loops(const Term& pattern) {
  return check_loops_in(pattern, false, false);
}

}  // namespace selfuzz::model::regex
