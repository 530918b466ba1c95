#include "triage/cause.h"

#include <fmt/format.h>

#include <algorithm>

#include "corpus/hash.h"
#include "corpus/text.h"
#include "model/builtins.h"

namespace selfuzz::triage {
namespace {

// A slot that this many constructs can fill says little about the fault.
constexpr size_t kLooseNeed = 5;
constexpr size_t kLooseOperators = 3;

bool is_builtin(const Need& need) { return model::find_builtin(*need.begin()) != nullptr; }

bool meets(const Features& a, const Features& b) {
  return std::ranges::any_of(a, [&](const std::string& feature) { return b.contains(feature); });
}

bool meets_one(const Features& features, const std::vector<Need>& needs) {
  return std::ranges::any_of(needs, [&](const Need& need) { return meets(features, need); });
}

Rank rank_of_need(const Need& need) {
  Rank least = Rank::construct;
  for (const std::string& feature : need) least = std::min(least, rank_of(feature));
  return least;
}

bool is_loose(const Need& need) { return need.size() >= kLooseNeed; }
bool is_exact(const Need& need) { return !is_loose(need) && rank_of_need(need) == Rank::construct; }

// Beside builtins that matter, an operator is mostly the way to write an operand or a body.
void drop_operand_operators(std::vector<Need>& needs) {
  const auto builtins = std::ranges::count_if(
      needs, [](const Need& need) { return is_exact(need) && is_builtin(need); });
  std::erase_if(needs, [&](const Need& need) {
    const bool is_operator = !is_builtin(need) && rank_of(*need.begin()) == Rank::construct;
    return is_operator && builtins >= (need.size() >= kLooseOperators ? 1 : 2);
  });
}

// A fault in a pattern shows through each builtin that takes one, though not with the same
// operands.
void widen_pattern_needs(std::vector<Need>& needs) {
  const auto is_of_pattern = [](const Need& need) {
    return need.begin()->starts_with("regex ") && rank_of_need(need) == Rank::trait;
  };
  if (std::ranges::none_of(needs, is_of_pattern)) return;
  Need takers;
  for (const model::Builtin& builtin : model::builtins()) {
    if (std::ranges::count(builtin.forms.front().parameters, model::Role::pattern) > 0)
      takers.emplace(builtin.name);
  }
  for (Need& need : needs) {
    if (meets(need, takers)) need = takers;
  }
  // What is nested, at the limit of nesting, only shifts that limit.
  const Need nesting = {"regex nesting"};
  if (std::ranges::count(needs, nesting) == 0) return;
  std::erase_if(needs, [&](const Need& need) {
    return (is_of_pattern(need) || need.contains("non-ASCII")) && need != nesting;
  });
}

// A wrong value may surface as a wrong error. The two tell faults apart only where little else
// does.
std::string_view telling_symptom(std::string_view symptom, size_t needs) {
  for (const std::string_view ending : {"value", "error"}) {
    if (needs > 1 && symptom.ends_with(ending))
      return symptom.substr(0, symptom.size() - ending.size());
  }
  return symptom;
}

}  // namespace

bool Cause::shows_like(const Cause& other) const {
  return hosts == other.hosts &&
         telling_symptom(symptom, needs.size()) == telling_symptom(other.symptom, needs.size());
}

Cause Cause::of(const Verdict& verdict, std::span<const harness::HostInfo> roster) {
  Cause cause{.symptom = verdict.symptom.empty() ? verdict.kind + ": " + verdict.signature
                                                 : verdict.symptom,
              .named = verdict.names_cause};
  for (size_t host = 0; host < roster.size(); ++host) {
    if (verdict.witnesses.empty() || std::ranges::count(verdict.witnesses, host) > 0) {
      cause.hosts.push_back(roster[host].name);
    }
  }
  std::ranges::sort(cause.hosts);
  return cause;
}

std::string Cause::id() const {
  if (named) return corpus::hash_name(symptom);
  // Which alternatives are found depends a little on the program at hand; the first seldom does.
  Features firsts;
  for (const Need& need : needs) firsts.insert(*need.begin());
  return corpus::hash_name(fmt::format("{}\n{}\n{}", fmt::join(hosts, " "),
                                       telling_symptom(symptom, needs.size()),
                                       fmt::join(firsts, "\n")));
}

bool Cause::is_possible_in(const Features& features) const {
  return std::ranges::all_of(needs, [&](const Need& need) { return meets(need, features); });
}

bool Cause::is_all_of(const Features& features) const {
  const auto is_needed = [&](const Need& held) { return meets_one(held, needs); };
  return named ||
         (is_possible_in(features) && std::ranges::all_of(telling_needs(features), is_needed));
}

bool Cause::is_same_as(const Cause& other) const {
  const auto all_met = [](const std::vector<Need>& these, const std::vector<Need>& those) {
    return std::ranges::all_of(these, [&](const Need& need) { return meets_one(need, those); });
  };
  return shows_like(other) && all_met(needs, other.needs) && all_met(other.needs, needs);
}

bool Cause::nearly_covers(const Cause& other) const {
  const auto is_theirs = [&](const Need& need) { return meets_one(need, other.needs); };
  if (!shows_like(other) || needs.empty() || !std::ranges::all_of(needs, is_theirs)) return false;
  // The more that it needs, the less likely that another fault needs the same by chance.
  const auto is_more = [&](const Need& need) {
    return !meets_one(need, needs) && (is_builtin(need) || rank_of_need(need) == Rank::trait);
  };
  return static_cast<size_t>(std::ranges::count_if(other.needs, is_more)) <
             std::min<size_t>(needs.size(), 2) &&
         std::ranges::any_of(needs, is_builtin);
}

std::vector<Need> telling_needs(std::vector<Need> needs) {
  drop_operand_operators(needs);
  widen_pattern_needs(needs);
  const auto is_pumped = [](const Need& need) { return need.contains("pumped"); };
  if (std::ranges::any_of(needs, is_exact) || std::ranges::any_of(needs, is_pumped)) {
    std::erase_if(needs, is_loose);
  }
  if (std::ranges::any_of(needs, is_exact) || std::ranges::any_of(needs, is_loose)) {
    std::erase_if(needs, [](const Need& need) {
      return !is_loose(need) && rank_of_need(need) == Rank::plumbing;
    });
  } else {
    // The fault is in the plumbing itself, and still not in the plain values that go through it.
    const bool indexes = meets_one({"index"}, needs);
    std::erase_if(needs, [&](const Need& need) {
      return meets(need, {"null", "zero", "empty", "bool", "assignment"}) ||
             (indexes && meets(need, {"comma", "LIST"}));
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
