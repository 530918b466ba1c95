// Small, focused ways to make a program. Each returns the result expression, and leaves the
// statements before it in the builder.
#pragma once

#include <span>
#include <string_view>

#include "gen/budget.h"
#include "gen/builder.h"

namespace selfuzz::gen {

struct Family {
  std::string_view name;
  // Its share of the hosts' effort, before yield is counted.
  int weight;
  Expression (*make)(Builder& builder);
  // A builtin that it cannot do without.
  std::string_view needs;
  uint64_t budget = kOrdinaryBudget;
};

std::span<const Family> families();
bool is_available(const Family& family, const Vocabulary& vocabulary);
// An available family that is no ladder, chosen by weight.
const Family& ordinary_family(Builder& builder);

Expression aliasing_family(Builder& builder);
Expression arithmetic_family(Builder& builder);
Expression assignments_family(Builder& builder);
Expression call_forms_family(Builder& builder);
Expression calls_family(Builder& builder);
Expression chains_family(Builder& builder);
Expression deep_values_family(Builder& builder);
Expression foreign_family(Builder& builder);
Expression identity_family(Builder& builder);
Expression join_filters_family(Builder& builder);
Expression joins_family(Builder& builder);
Expression list_cap_family(Builder& builder);
Expression literals_family(Builder& builder);
Expression long_lists_family(Builder& builder);
Expression long_numbers_family(Builder& builder);
Expression long_texts_family(Builder& builder);
Expression loops_family(Builder& builder);
Expression mixed_family(Builder& builder);
Expression nesting_family(Builder& builder);
Expression number_cap_family(Builder& builder);
Expression operators_family(Builder& builder);
Expression pipelines_family(Builder& builder);
Expression regex_overlap_family(Builder& builder);
Expression regex_family(Builder& builder);
Expression regex_limits_family(Builder& builder);
Expression regex_syntax_family(Builder& builder);
Expression text_cap_family(Builder& builder);
Expression wide_family(Builder& builder);

// `source` and then this many steps from list to list.
Expression add_steps(Builder& builder, Expression source, int count);

}  // namespace selfuzz::gen
