#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/examiners.h"
#include "cli/inputs.h"
#include "cli/known_flags.h"
#include "cli/roster_flags.h"
#include "triage/render.h"
#include "triage/triage.h"

namespace selfuzz::cli {
namespace {

corpus::Program the_one_program(const std::filesystem::path& file) {
  std::vector<corpus::Program> programs = programs_at(file, "findings");
  if (programs.size() == 1) return std::move(programs.front());
  throw std::runtime_error(fmt::format(
      "{} holds {} programs, and reduce takes one; 'selfuzz replay --out DIR' takes many",
      file.string(), programs.size()));
}

ExitStatus run_reduce(const std::filesystem::path& file, bool json, const RosterFlags& hosts,
                      const KnownFlags& known) {
  const corpus::Program program = the_one_program(file);
  const Examination examination = examination_for(program);
  harness::RosterOptions options = hosts.options();
  options.stand_ins = true;
  harness::Roster roster(options);
  const auto examiner = make_examiner(examination, roster);
  triage::Triage triage(*examiner, {.known = known.files()});

  std::vector<triage::Trial> trials;
  if (program.finding) {
    for (const std::string& earlier : program.finding->history) trials.push_back({earlier});
  }
  trials.push_back({program.text});
  examiner->examine(trials, {});
  if (trials.back().reached_no_host()) {
    throw std::runtime_error(
        fmt::format("no host could be asked {}: {}", file.string(), kWhyUnasked));
  }
  const corpus::Finding* finding = triage.explain(trials, true).back();
  if (finding == nullptr) {
    throw std::runtime_error(fmt::format("{} shows no fault on these hosts", file.string()));
  }
  if (json) {
    fmt::print("{}",
               corpus::format_results(1, {finding, 1},
                                      fmt::format(R"({{"host_calls": {}}})", triage.host_calls())));
  } else if (isatty(STDOUT_FILENO) != 0) {
    fmt::print("{}", triage::render_finding(*finding, corpus::Palette::of(stdout)));
  } else {
    fmt::print(stderr, "{}", triage::render_finding(*finding, corpus::Palette::of(stderr)));
    // Byte for byte, since even a final newline can move an error.
    fmt::print("{}", finding->program);
  }
  return kNothingNew;
}

Action define_reduce(CLI::App& app) {
  app.description("Print the smallest program that shows the same fault");
  app.footer(
      "Exit status: 0 reduced, 2 the program shows no fault.\n"
      "Examples:\n"
      "  selfuzz reduce rule.sel > small.sel\n"
      "  selfuzz reduce --checkout ../sel out/findings/0123456789abcdef.json");
  const CLI::Option* file =
      app.add_option("FILE", "A file that holds one program, or a finding")->required();
  const CLI::Option* json = app.add_flag("--json")->description("Print one JSON object");
  return [file, json, hosts = RosterFlags(app), known = KnownFlags(app)] {
    return run_reduce(file->as<std::string>(), static_cast<bool>(*json), hosts, known);
  };
}

const Command kReduceCommand("reduce", define_reduce);

}  // namespace
}  // namespace selfuzz::cli
