#include "triage/replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/command.h"
#include "cli/examiners.h"
#include "cli/inputs.h"
#include "cli/known_flags.h"
#include "cli/roster_flags.h"
#include "triage/known.h"
#include "triage/render.h"

namespace selfuzz::cli {
namespace {

struct ReplayArguments {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path out;
  std::filesystem::path remember;
  std::string note;
  bool json = false;
};

std::map<Examination, std::vector<corpus::Program>> programs_to_replay(
    const ReplayArguments& given) {
  std::map<Examination, std::vector<corpus::Program>> programs;
  for (const auto& path : given.paths) {
    for (corpus::Program& program : programs_at(path, "findings"))
      programs[examination_for(program)].push_back(std::move(program));
  }
  return programs;
}

void print_replay(const triage::Replay& result, size_t programs) {
  const auto palette = corpus::Palette::of(stdout);
  std::map<corpus::Standing, size_t> counts;
  for (const auto& [id, shown] : result.shown) {
    const size_t more = shown.origins.size() - 1;
    fmt::print("{}  from {}{}\n\n", triage::render_finding(shown.finding, palette),
               corpus::printable(shown.origins.front()),
               more > 0 ? fmt::format(" and {} more", more) : "");
    ++counts[shown.finding.standing];
  }
  for (const corpus::Finding& finding : result.fixed) {
    fmt::print("{}\n", triage::render_finding(finding, palette));
    ++counts[finding.standing];
  }
  fmt::print("{} program{}:{}", programs, programs == 1 ? "" : "s",
             counts.empty() ? " no findings" : "");
  const char* separator = " ";
  for (const auto& [standing, count] : counts) {
    fmt::print("{}{} {}", std::exchange(separator, ", "), count, corpus::name_of(standing));
  }
  fmt::print("\n");
}

void print_replay_json(const triage::Replay& result, size_t programs) {
  std::vector<corpus::Finding> findings;
  findings.reserve(result.shown.size());
  for (const auto& [id, shown] : result.shown) findings.push_back(shown.finding);
  std::vector<std::string> fixed;
  std::ranges::transform(result.fixed, std::back_inserter(fixed), corpus::format_finding);
  const std::string more = fmt::format(R"({{"fixed": [{}]}})", fmt::join(fixed, ","));
  fmt::print("{}", corpus::format_results(programs, findings, more));
}

void remember_findings(const triage::Replay& result, const ReplayArguments& given) {
  std::vector<triage::Known> entries;
  for (const auto& [id, shown] : result.shown) {
    if (!corpus::fails_run(shown.record.standing)) continue;
    entries.push_back(triage::Known::of(shown.record));
    entries.back().note = given.note;
  }
  const size_t added = triage::append_known(given.remember, entries);
  warn(fmt::format("added {} to {}", added, given.remember.string()));
}

ExitStatus run_replay(const ReplayArguments& given, const RosterFlags& hosts,
                      const KnownFlags& known) {
  const auto programs = programs_to_replay(given);
  harness::RosterOptions options = hosts.options();
  options.stand_ins = true;
  harness::Roster roster(options);
  triage::Replay result;
  size_t count = 0;
  for (const auto& [examination, batch] : programs) {
    const auto examiner = make_examiner(examination, roster);
    triage::Triage triage(
        *examiner,
        {.folder = given.out.empty() ? given.out : given.out / "findings", .known = known.files()});
    triage::replay(*examiner, triage, batch, result);
    count += batch.size();
  }
  if (!result.unasked.empty()) {
    const std::string message =
        fmt::format("no host could be asked {} of {} programs, first {}: {}", result.unasked.size(),
                    count, result.unasked.front(), kWhyUnasked);
    if (result.unasked.size() == count) throw std::runtime_error(message);
    warn(message);
  }
  (given.json ? print_replay_json : print_replay)(result, count - result.unasked.size());
  if (!given.remember.empty()) remember_findings(result, given);
  const auto fails = [](const auto& entry) {
    return corpus::fails_run(entry.second.finding.standing);
  };
  return std::ranges::any_of(result.shown, fails) ? kFindings : kNothingNew;
}

Action define_replay(CLI::App& app) {
  app.description("Run programs on the hosts, and report one finding for each cause");
  app.footer(
      "A campaign's --out folder stands for the findings in it.\n\n"
      "Examples:\n"
      "  selfuzz replay out/findings\n"
      "  selfuzz replay --checkout ../sel ../sel/conformance rule.sel\n"
      "  selfuzz replay --remember selfuzz-known.toml --note 'reported upstream' out/findings");
  const auto given = std::make_shared<ReplayArguments>();
  app.add_option("PATH", given->paths,
                 "Findings, .sel, .selc, .selt or Markdown files, libFuzzer artifacts, or folders")
      ->required();
  app.add_flag("--json", given->json, "Print one JSON object");
  app.add_option("--out", given->out,
                 "Save the findings of plain programs, reduced, in DIR/findings")
      ->type_name("DIR");
  CLI::Option* remember = app.add_option("--remember", given->remember,
                                         "Add the findings that are not known to this file")
                              ->type_name("FILE");
  app.add_option("--note", given->note, "The note of each finding added")->needs(remember);
  return [given, hosts = RosterFlags(app), known = KnownFlags(app)] {
    return run_replay(*given, hosts, known);
  };
}

const Command kReplayCommand("replay", define_replay);

}  // namespace
}  // namespace selfuzz::cli
