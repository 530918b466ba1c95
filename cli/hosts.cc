#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/roster_flags.h"
#include "corpus/table.h"
#include "corpus/terminal.h"

namespace selfuzz::cli {
namespace {

std::vector<std::string_view> services_of(const harness::HostInfo& host) {
  std::vector<std::string_view> services;
  services.reserve(host.kinds.size());
  for (const auto kind : host.kinds) services.push_back(harness::name_of(kind));
  if (host.takes_setup) services.emplace_back("setup");
  if (host.reports_coverage) services.emplace_back("coverage");
  return services;
}

std::string_view transport_of(const harness::HostInfo& host) {
  return host.persistent ? "adapter" : "batch";
}

std::string_view model_state(const harness::Roster& roster) {
  if (!roster.options().use_model) return "off";
  return roster.language().modelled ? "ready" : "abstains";
}

std::vector<std::string> foreign_names(const model::Language& language) {
  std::vector<std::string> names;
  names.reserve(language.foreign.size());
  for (const auto& builtin : language.foreign) names.push_back(builtin.name);
  return names;
}

void print_hosts_json(const harness::Roster& roster) {
  nlohmann::ordered_json report;
  for (const auto& host : roster.hosts()) {
    report["hosts"].push_back({{"name", host.name},
                               {"version", host.version},
                               {"state", "ready"},
                               {"transport", transport_of(host)},
                               {"serves", services_of(host)},
                               {"origin", host.origin}});
  }
  report["model"] = model_state(roster);
  report["missing"] = roster.language().missing;
  report["foreign"] = foreign_names(roster.language());
  fmt::print("{}\n", report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

void print_hosts_table(const harness::Roster& roster) {
  std::vector<std::vector<corpus::Cell>> rows = {
      {{"HOST"}, {"VERSION"}, {"STATE"}, {"TRANSPORT"}, {"SERVES"}, {"FROM"}}};
  for (const auto& host : roster.hosts()) {
    rows.push_back({{corpus::printable(host.name)},
                    {host.version.empty() ? "unknown" : corpus::printable(host.version)},
                    {"ready"},
                    {std::string(transport_of(host))},
                    {fmt::to_string(fmt::join(services_of(host), " "))},
                    {corpus::printable(host.origin)}});
  }
  rows.push_back({{"model"}, {"0.10"}, {std::string(model_state(roster))}});
  fmt::print("{}", corpus::format_columns(rows));

  const model::Language& language = roster.language();
  if (!language.missing.empty())
    fmt::print("\nNot generated, as some host lacks them: {}\n", fmt::join(language.missing, " "));
  if (!language.foreign.empty())
    fmt::print("\nCompared without the model: {}\n", fmt::join(foreign_names(language), " "));
}

Action define_hosts(CLI::App& app) {
  app.description("Start each host, and list its version and what it serves");
  app.footer(
      "Examples:\n"
      "  selfuzz hosts\n"
      "  selfuzz hosts --host python@0.10.0 --host js:../sel\n"
      "  selfuzz hosts --checkout ../sel --json");
  const CLI::Option* json = app.add_flag("--json")->description("Print one JSON object");
  return [json, flags = RosterFlags(app)] {
    harness::RosterOptions options = flags.options();
    options.needs_two_opinions = false;
    const harness::Roster roster(options);
    (*json ? print_hosts_json : print_hosts_table)(roster);
    return kNothingNew;
  };
}

const Command kHostsCommand("hosts", define_hosts);

}  // namespace
}  // namespace selfuzz::cli
