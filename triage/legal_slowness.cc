#include "triage/legal_slowness.h"

#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "gen/budget.h"
#include "gen/shrink/steps.h"
#include "model/opinion.h"
#include "model/regex/pattern.h"

namespace selfuzz::triage {
namespace {

using gen::shrink::Site;
using gen::shrink::Subject;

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

size_t longest_argument(const Subject& subject, const Site& call) {
  size_t longest = 0;
  for (const size_t argument : call.children)
    longest = std::max(longest, subject.sites()[argument].longest_scalar);
  return longest;
}

// The model's matcher backtracks plainly and is charged for it, so its cost holds what a host may
// take. The exceptions are where it gives up, and the end of a subject, which it skips when that is
// too short for a match.
bool may_backtrack(const Subject& subject, const Site& site, bool is_bad_pattern) {
  if (site.role != model::Role::pattern || !site.value || site.value->kind() != model::Kind::text)
    return false;
  const Site& call = subject.sites()[*site.parent];
  const std::string_view pattern = site.value->scalar();
  size_t unmetered = longest_argument(subject, call);
  // A host that takes a bad pattern is caught on a short subject.
  if (!is_bad_pattern && subject.cost() < model::kDefaultBudget) {
    const auto tree = model::regex::parse(utf8::utf8to32(pattern), /*ignore_case=*/false);
    if (call.failed || !tree) return false;
    unmetered = std::min<size_t>(unmetered, tree->shortest);
  }
  return worst_steps(pattern, unmetered) > kLegalSteps;
}

bool is_long_arithmetic(const Subject& subject, const Site& site) {
  const std::string_view construct = gen::shrink::construct_of(*site.node);
  return (construct == "*" || construct == "/" || construct == "%" || construct == "POWER") &&
         std::max(site.longest_scalar, longest_argument(subject, site)) > gen::kSchoolbookDigits;
}

}  // namespace

bool may_be_slow(const Trial& trial) {
  const model::Opinion& opinion = *trial.opinion;
  if (trial.is_of_other_version && (opinion.refused_size || opinion.over_budget)) return true;
  const Subject subject(trial.program);
  const bool is_bad_pattern = opinion.line && opinion.line->starts_with("!E_REGEX_SYNTAX");
  return std::ranges::any_of(subject.sites(), [&](const Site& site) {
    return may_backtrack(subject, site, is_bad_pattern) ||
           (trial.is_of_other_version && is_long_arithmetic(subject, site));
  });
}

}  // namespace selfuzz::triage
