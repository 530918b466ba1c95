#include "harness/language_probe.h"

#include <algorithm>
#include <map>

#include "harness/checkout.h"
#include "model/builtins.h"

namespace selfuzz::harness {
namespace {

constexpr std::string_view kModelledSeries = "0.10.";

// A program that only a host which lacks `feature` answers with an error that starts `refusal`.
struct LanguageProbe {
  std::string feature;
  std::string program;
  std::string_view refusal;
};

LanguageProbe builtin_probe(std::string_view name) {
  return {std::string(name), std::string(name) + "()", "!E_UNKNOWN_FUNC"};
}

std::vector<LanguageProbe> modelled_probes() {
  std::vector<LanguageProbe> probes = {{"NULL", "NULL", "!E_"},
                                       {"??", "1 ?? 2", "!E_"},
                                       {"???", "1 ??? 2", "!E_"},
                                       {".>", "\"a\" .> LEN()", "!E_SYNTAX"}};
  for (const model::Builtin& builtin : model::builtins())
    probes.push_back(builtin_probe(builtin.name));
  return probes;
}

// The features that any of those hosts lacks.
std::set<std::string, std::less<>> lacking(Roster& roster, const std::vector<size_t>& hosts,
                                           std::span<const LanguageProbe> probes) {
  if (hosts.empty()) return {};
  std::vector<Request> requests;
  for (const LanguageProbe& probe : probes) requests.push_back({.source = probe.program});
  const auto answers = roster.run(requests, {.only = hosts, .provisional = true});
  std::set<std::string, std::less<>> missing;
  for (size_t index = 0; index < probes.size(); ++index) {
    for (const Answer& answer : answers[index])
      if (answer.line.starts_with(probes[index].refusal)) missing.insert(probes[index].feature);
  }
  return missing;
}

}  // namespace

model::Language probe_language(Roster& roster, std::span<const std::filesystem::path> checkouts) {
  model::Language language;
  std::vector<size_t> everyone, doubted;
  for (const HostInfo& host : roster.hosts()) {
    everyone.push_back(everyone.size());
    if (host.version.starts_with(kModelledSeries)) continue;
    doubted.push_back(everyone.back());
    if (!host.version.empty()) language.modelled = false;
  }
  language.missing = lacking(roster, doubted, modelled_probes());
  if (!language.missing.empty()) language.modelled = false;

  std::map<std::string, model::Language::ForeignBuiltin> foreign;
  for (const auto& checkout : std::set(checkouts.begin(), checkouts.end())) {
    for (const auto& builtin : listed_builtins(checkout))
      if (model::find_builtin(builtin.name) == nullptr) foreign.emplace(builtin.name, builtin);
  }
  std::vector<LanguageProbe> probes;
  probes.reserve(foreign.size());
  for (const auto& [name, builtin] : foreign) probes.push_back(builtin_probe(name));
  language.missing.merge(lacking(roster, everyone, probes));
  for (const auto& [name, builtin] : foreign)
    if (!language.missing.contains(name)) language.foreign.push_back(builtin);
  return language;
}

}  // namespace selfuzz::harness
