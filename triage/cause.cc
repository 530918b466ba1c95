#include "triage/cause.h"

#include <fmt/format.h>

#include <algorithm>

#include "corpus/hash.h"
#include "corpus/text.h"
#include "model/builtins.h"

namespace selfuzz::triage {
namespace {

// A slot that this many constructs can fill says little about the fault.
constexpr size_t kLooseNeed = 8;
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

}  // namespace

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
  return corpus::hash_name(
      fmt::format("{}\n{}\n{}", fmt::join(hosts, " "), symptom, fmt::join(firsts, "\n")));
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
  const auto is_exact = [](const Need& need) {
    return need.size() < kLooseNeed && rank_of_need(need) == Rank::construct;
  };
  const auto is_plumbing = [](const Need& need) {
    return need.size() < kLooseNeed && rank_of_need(need) == Rank::plumbing;
  };
  const auto is_pumped = [](const Need& need) { return need.contains("pumped"); };
  // Beside a builtin that matters, one of several operators is only the way to write an operand.
  if (std::ranges::any_of(needs,
                          [&](const Need& need) { return is_exact(need) && is_builtin(need); })) {
    std::erase_if(needs, [](const Need& need) {
      return need.size() >= kLooseOperators && !is_builtin(need);
    });
  }
  if (std::ranges::any_of(needs, is_exact) || std::ranges::any_of(needs, is_pumped)) {
    std::erase_if(needs, [](const Need& need) { return need.size() >= kLooseNeed; });
  }
  const auto is_construct = [&](const Need& need) {
    return is_exact(need) || need.size() >= kLooseNeed;
  };
  if (std::ranges::any_of(needs, is_construct)) {
    std::erase_if(needs, is_plumbing);
  } else {
    // The fault is in the plumbing itself, and still not in the plain values that go through it.
    std::erase_if(needs, [](const Need& need) {
      return meets(need, {"null", "zero", "empty", "bool", "assignment"});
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
