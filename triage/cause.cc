#include "triage/cause.h"

#include <fmt/format.h>

#include <algorithm>

#include "corpus/hash.h"
#include "triage/structure.h"

namespace selfuzz::triage {
namespace {

// More than one kind of operator, or one family of builtins, can fill.
constexpr size_t kOpenNeed = 8;

// A fault in the order of evaluation that shows through that many constructs shows through any.
bool is_open(const Need& need, const std::vector<Need>& among) {
  return need.size() >= kOpenNeed && meets_one({"inner write", "key binder"}, among);
}

bool are_met_by(const std::vector<Need>& needs, const std::vector<Need>& others) {
  return std::ranges::all_of(needs, [&](const Need& need) {
    return is_open(need, needs) || meets_one(need, others) ||
           (is_loose(need) && std::ranges::any_of(others, is_loose));
  });
}

// Whether what `others` hold besides `needs` is little enough to be only a way to see the fault.
bool only_observe(const std::vector<Need>& others, const std::vector<Need>& needs) {
  // Builtins alone say where a fault is, and not what it is: anything more may be another one.
  const bool has_trait = std::ranges::any_of(needs, is_trait);
  size_t spare =
      has_trait && needs.size() - std::ranges::count(needs, pattern_takers()) > 1 ? 1 : 0;
  // A fault under a write is seen through whatever reads; otherwise a builtin is a new place.
  const bool any_builtin_observes =
      std::ranges::any_of(needs, [&](const Need& need) { return is_open(need, needs); });
  for (const Need& need : others) {
    if (is_loose(need) || meets_one(need, needs) || !(is_builtin(need) || is_trait(need))) continue;
    const bool may_observe =
        is_builtin(need) ? any_builtin_observes
                         : !is_structural(*need.begin()) || meets_one({"inner write"}, needs);
    if (!may_observe || spare-- == 0) return false;
  }
  return true;
}

}  // namespace

std::string_view telling_symptom(std::string_view symptom, size_t needs) {
  for (const std::string_view ending : {"value", "error"}) {
    if (needs > 1 && symptom.ends_with(ending))
      return symptom.substr(0, symptom.size() - ending.size());
  }
  return symptom;
}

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

Cause Cause::of(const corpus::Finding& finding) {
  return {finding.witnesses, finding.symptom, parse_needs(finding.needs)};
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

bool Cause::covers(const Cause& other, bool is_reduced) const {
  const bool shares_a_host = std::ranges::find_first_of(hosts, other.hosts) != hosts.end();
  // Which hosts miss a deadline depends on the size.
  const bool both_blow_up = symptom == kBlowUp && other.symptom == kBlowUp && shares_a_host;
  if (!both_blow_up && !shows_like(other)) return false;
  const auto is_anchor = [](const Need& need) { return is_loose(need) || is_builtin(need); };
  const bool is_anchored =
      std::ranges::any_of(needs, is_anchor) || (both_blow_up && !needs.empty());
  if (!is_anchored || !are_met_by(needs, other.needs)) return false;
  // A message says what went wrong, and the needs where. The others keep much that they do not
  // need.
  return symptom.starts_with("!HOST") || both_blow_up || !is_reduced ||
         only_observe(other.needs, needs);
}

}  // namespace selfuzz::triage
