#include "triage/backtracking.h"

#include <algorithm>
#include <cmath>

#include "gen/shrink_subject.h"
#include "model/opinion.h"

namespace selfuzz::triage {
namespace {

// About a tenth of a second in Python's engine.
constexpr double kLegalSteps = 1e7;

// Each loop may split the subject anywhere, and so may the search for a start. A counted repeat
// multiplies the loops of a group.
double worst_steps(std::string_view pattern, size_t subject) {
  const auto is_loop = [](char byte) { return byte == '*' || byte == '+' || byte == '{'; };
  auto loops = static_cast<double>(std::ranges::count_if(pattern, is_loop));
  if (pattern.contains("){") && loops > 1) loops *= 4;
  if (loops == 0) return static_cast<double>(subject * pattern.size());
  return std::pow(static_cast<double>(subject), loops + 1) /
         std::tgamma(std::min(loops, 100.0) + 2);
}

}  // namespace

bool may_backtrack(std::string_view program) {
  const gen::shrink::Subject subject{std::string(program)};
  return std::ranges::any_of(subject.sites(), [&](const gen::shrink::Site& site) {
    if (site.role != model::Role::pattern || !site.value) return false;
    const gen::shrink::Site& call = subject.sites()[*site.parent];
    size_t longest = 0;
    for (const size_t argument : call.children) {
      longest = std::max(longest, subject.sites()[argument].longest_scalar);
    }
    // A call that failed was refused before any matching, unless the model itself ran out of time.
    const bool refused = call.failed && subject.cost() < model::kDefaultBudget;
    return !refused && worst_steps(site.value->scalar(), longest) > kLegalSteps;
  });
}

}  // namespace selfuzz::triage
