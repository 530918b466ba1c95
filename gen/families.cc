#include "gen/families.h"

#include <algorithm>

namespace selfuzz::gen {
namespace {

constexpr Family kFamilies[] = {
    {"calls", 8, calls_family},
    {"operators", 3, operators_family},
    {"mixed", 5, mixed_family},
    {"arithmetic", 4, arithmetic_family},
    {"assignments", 3, assignments_family},
    {"aliasing", 6, aliasing_family},
    {"identity", 4, identity_family},
    {"pipelines", 18, pipelines_family},
    {"joins", 14, joins_family, "LINK"},
    {"join-filters", 16, join_filters_family, "LINK"},
    {"regex", 5, regex_family},
    {"regex-syntax", 4, regex_syntax_family},
    {"regex-overlap", 3, regex_overlap_family},
    {"literals", 2, literals_family},
    {"call-forms", 2, call_forms_family},
    {"foreign", 5, foreign_family},
    {"loops", 2, loops_family, "", kLadderBudget},
    {"wide", 1, wide_family, "", kLadderBudget},
    {"nesting", 6, nesting_family, "", kLadderBudget},
    {"chains", 5, chains_family, "", kLadderBudget},
    {"deep-values", 7, deep_values_family, "", kLadderBudget},
    {"regex-limits", 3, regex_limits_family, "", kSizeBudget},
    {"long-texts", 5, long_texts_family, "", kSizeBudget},
    {"long-numbers", 3, long_numbers_family, "", kLadderBudget},
    {"long-lists", 3, long_lists_family, "", kSizeBudget},
    {"text-cap", 2, text_cap_family, "", kCapBudget},
    {"number-cap", 7, number_cap_family, "", kCapBudget},
    {"list-cap", 1, list_cap_family, "", kListCapBudget},
};

}  // namespace

std::span<const Family> families() { return kFamilies; }

bool is_available(const Family& family, const Vocabulary& vocabulary) {
  if (family.make == foreign_family) return !vocabulary.language().foreign.empty();
  // The caps, and what it costs to reach them, are those of the model's version.
  if (family.budget >= kListCapBudget) return vocabulary.language().modelled;
  return vocabulary.has(family.needs);
}

const Family& ordinary_family(Builder& builder) {
  constexpr int kHeaviest = std::ranges::max(kFamilies, {}, &Family::weight).weight;
  while (true) {
    const Family& family = builder.random.pick(kFamilies);
    if (is_ladder(family.budget) || builder.random.between(1, kHeaviest) > family.weight) continue;
    if (is_available(family, builder.vocabulary)) return family;
  }
}

}  // namespace selfuzz::gen
