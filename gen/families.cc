#include "gen/families.h"

namespace selfuzz::gen {
namespace {

constexpr Family kFamilies[] = {
    {"calls", 10, calls_family},
    {"operators", 3, operators_family},
    {"mixed", 5, mixed_family},
    {"arithmetic", 4, arithmetic_family},
    {"assignments", 3, assignments_family},
    {"aliasing", 6, aliasing_family},
    {"identity", 4, identity_family},
    {"pipelines", 10, pipelines_family},
    {"joins", 10, joins_family, "LINK"},
    {"regex", 5, regex_family},
    {"regex-syntax", 4, regex_syntax_family},
    {"regex-overlap", 3, regex_overlap_family},
    {"literals", 2, literals_family},
    {"call-forms", 2, call_forms_family},
    {"foreign", 5, foreign_family},
    {"loops", 3, loops_family, "", kLadderBudget},
    {"wide", 2, wide_family, "", kLadderBudget},
    {"nesting", 12, nesting_family, "", kLadderBudget},
    {"deep-values", 6, deep_values_family, "", kLadderBudget},
    {"regex-limits", 4, regex_limits_family, "", kSizeBudget},
    {"sizes", 12, sizes_family, "", kSizeBudget},
    {"caps", 10, caps_family, "", kCapBudget},
};

}  // namespace

std::span<const Family> families() { return kFamilies; }

bool is_available(const Family& family, const Vocabulary& vocabulary) {
  if (family.make == foreign_family) return !vocabulary.language().foreign.empty();
  return vocabulary.has(family.needs);
}

const Family& ordinary_family(Builder& builder) {
  constexpr int kHeaviest = 10;
  while (true) {
    const Family& family = builder.random.pick(kFamilies);
    if (family.budget > kOrdinaryBudget || builder.random.between(1, kHeaviest) > family.weight)
      continue;
    if (is_available(family, builder.vocabulary)) return family;
  }
}

}  // namespace selfuzz::gen
