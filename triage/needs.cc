#include "triage/needs.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "corpus/text.h"
#include "model/builtins.h"

namespace selfuzz::triage {
namespace {

// A slot that this many constructs can fill says little about the fault.
constexpr size_t kLooseNeed = 5;
constexpr size_t kLooseOperators = 3;

Rank rank_of_need(const Need& need) {
  Rank least = Rank::construct;
  for (const std::string& feature : need) least = std::min(least, rank_of(feature));
  return least;
}

bool is_exact(const Need& need) { return !is_loose(need) && rank_of_need(need) == Rank::construct; }

// Beside builtins that matter, an operator is mostly the way to write an operand or a body.
void drop_operand_operators(std::vector<Need>& needs) {
  const auto builtins = std::ranges::count_if(
      needs, [](const Need& need) { return is_exact(need) && is_builtin(need); });
  // Structural traits say all that matters about the operators.
  const bool is_structured = meets_one({"keyed join", "conjunction", "fallback"}, needs) ||
                             (builtins > 0 && meets_one({"pumped"}, needs));
  std::erase_if(needs, [&](const Need& need) {
    const bool is_operator = !is_builtin(need) && rank_of(*need.begin()) == Rank::construct;
    return is_operator && (is_structured || builtins >= (need.size() >= kLooseOperators ? 1 : 2));
  });
}

bool is_of_pattern(const Need& need) {
  return need.begin()->starts_with("regex ") && is_trait(need);
}

// A fault in a pattern shows through each builtin that takes one, though not with the same
// operands.
void widen_pattern_needs(std::vector<Need>& needs) {
  if (std::ranges::none_of(needs, is_of_pattern)) return;
  for (Need& need : needs) {
    if (meets(need, pattern_takers())) need = pattern_takers();
  }
}

// A feature that is so much of its fault that some others are only the way to show it.
struct Essence {
  const char* feature;
  bool (*is_incidental)(const Need& need);
};

constexpr Essence kEssences[] = {
    // A fault in folding case is in the letters, whatever holds them.
    {"regex folding",
     [](const Need& need) {
       return meets(need, {"regex loop", "regex alternation", "regex count", "regex lazy"});
     }},
    // What is nested, at the limit of nesting, only shifts that limit.
    {"regex nesting",
     [](const Need& need) { return is_of_pattern(need) || need.contains("non-ASCII"); }},
    // What is around a chain only adds to its depth.
    {"chain in target", [](const Need& need) { return !need.contains("pumped"); }},
    // Operands only give a deep program work, or an error.
    {"pumped",
     [](const Need& need) {
       return is_loose(need) || meets(need, {"large", "many digits", "negative", "key binder"});
     }},
    // A step that does nothing can only be wrongly dropped, whichever step comes before it.
    {"idle filter", [](const Need& need) { return is_builtin(need) && !need.contains("FILTER"); }},
    // Any error or value will do to show that a name meant something else.
    {"clashing binder",
     [](const Need& need) {
       return is_trait(need) && !meets(need, {"keyed join", "key binder", "two joins"});
     }},
    // Anything that fails will do before it.
    {"fallback",
     [](const Need& need) { return is_loose(need) || rank_of_need(need) == Rank::plumbing; }},
};

void drop_incidentals(std::vector<Need>& needs) {
  for (const auto& [feature, is_incidental] : kEssences) {
    if (!meets_one({feature}, needs)) continue;
    std::erase_if(needs,
                  [&](const Need& need) { return !need.contains(feature) && is_incidental(need); });
  }
}

}  // namespace

bool is_builtin(const Need& need) { return model::find_builtin(*need.begin()) != nullptr; }

bool meets(const Features& a, const Features& b) {
  return std::ranges::any_of(a, [&](const std::string& feature) { return b.contains(feature); });
}

bool meets_one(const Features& features, const std::vector<Need>& needs) {
  return std::ranges::any_of(needs, [&](const Need& need) { return meets(features, need); });
}

bool is_trait(const Need& need) { return rank_of_need(need) == Rank::trait; }

bool is_loose(const Need& need) { return need.size() >= kLooseNeed; }

const Need& pattern_takers() {
  static const Need kTakers = [] {
    Need takers;
    for (const model::Builtin& builtin : model::builtins()) {
      if (std::ranges::count(builtin.forms.front().parameters, model::Role::pattern) > 0)
        takers.emplace(builtin.name);
    }
    return takers;
  }();
  return kTakers;
}

std::vector<Need> telling_needs(std::vector<Need> needs) {
  // Only time depends on the kind of unit.
  std::erase_if(needs, [](const Need& need) { return need.begin()->starts_with("pumped "); });
  drop_operand_operators(needs);
  widen_pattern_needs(needs);
  drop_incidentals(needs);
  if (std::ranges::any_of(needs, is_exact)) std::erase_if(needs, is_loose);
  if (std::ranges::any_of(needs, is_exact) || std::ranges::any_of(needs, is_loose)) {
    std::erase_if(needs, [](const Need& need) {
      return !is_loose(need) && rank_of_need(need) == Rank::plumbing;
    });
  } else {
    // The fault is in the plumbing itself, and still not in the plain values that go through it.
    const bool selects = meets_one({"index", "IF", "COND"}, needs);
    std::erase_if(needs, [&](const Need& need) {
      return meets(need, {"null", "zero", "empty", "bool", "assignment"}) ||
             (selects && meets(need, {"comma", "LIST"}));
    });
  }
  std::ranges::sort(needs);
  needs.erase(std::ranges::unique(needs).begin(), needs.end());
  return needs;
}

std::vector<Need> telling_needs(const Features& features) {
  std::vector<Need> needs;
  for (const std::string& feature : features) needs.push_back({feature});
  return telling_needs(std::move(needs));
}

std::vector<std::string> format_needs(const std::vector<Need>& needs) {
  std::vector<std::string> written;
  written.reserve(needs.size());
  for (const Need& need : needs) written.push_back(fmt::format("{}", fmt::join(need, "|")));
  return written;
}

std::vector<Need> parse_needs(const std::vector<std::string>& written) {
  std::vector<Need> needs;
  for (const std::string& alternatives : written) {
    Need need;
    for (const std::string_view feature : corpus::split(alternatives, '|')) {
      if (!corpus::trim(feature).empty()) need.emplace(corpus::trim(feature));
    }
    if (!need.empty()) needs.push_back(std::move(need));
  }
  return needs;
}

}  // namespace selfuzz::triage
