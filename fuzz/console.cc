#include "fuzz/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/decimal_audit.h"
#include "model/builtins.h"
#include "triage/render.h"

namespace selfuzz::fuzz {
namespace {

using corpus::Standing;

constexpr double kRedrawSeconds = 0.25;
constexpr double kPlainStatusSeconds = 5;
// The status line's speed is over about this many samples.
constexpr size_t kSpeedSamples = 10;

double recent_speed(const corpus::RunRecord& run) {
  const corpus::Sample from =
      run.timeline.size() > kSpeedSamples ? run.timeline.end()[-kSpeedSamples] : corpus::Sample{};
  return (run.progress.programs - from.programs) / std::max(run.seconds - from.seconds, 0.001);
}

std::string standings(const CampaignState& state) {
  std::string text = fmt::format("{} new", state.count(Standing::fresh));
  for (const Standing standing :
       {Standing::returned, Standing::still_there, Standing::known, Standing::fixed}) {
    if (state.count(standing) > 0)
      text += fmt::format(", {} {}", state.count(standing), corpus::name_of(standing));
  }
  return text;
}

std::string yield_table(const corpus::Progress& progress) {
  std::vector<std::pair<std::string, corpus::Yield>> rows(progress.yields.begin(),
                                                          progress.yields.end());
  std::ranges::sort(rows, std::greater(),
                    [](const auto& row) { return std::tie(row.second.effort, row.first); });
  double total_effort = 1;
  for (const auto& row : rows) total_effort += row.second.effort;
  const size_t height = (rows.size() + 1) / 2;
  const std::string heading =
      fmt::format("{:<13}{:>9}{:>7}{:>7}{:>8}", "recipe", "programs", "effort", "cover", "flagged");
  std::string table = fmt::format("{0}    {0}\n", heading);
  for (size_t line = 0; line < height; ++line) {
    for (size_t at = line; at < rows.size(); at += height) {
      const auto& [name, yield] = rows[at];
      table += fmt::format("{}{:<13}{:>9}{:>6.1f}%{:>7}{:>8}", at == line ? "" : "    ", name,
                           yield.programs, 100 * yield.effort / total_effort, yield.discoveries,
                           yield.flagged);
    }
    table += '\n';
  }
  return table;
}

}  // namespace

Console::Console(const CampaignOptions& options, std::FILE* stream)
    : options_(options),
      stream_(stream),
      palette_(corpus::Palette::of(stream)),
      redraws_(::isatty(::fileno(stream)) == 1) {}

void Console::print(std::string_view text) {
  // A closed pipe or a full disk under the log must not end the campaign.
  const std::string out =
      (std::exchange(status_shown_, false) ? "\r\x1b[K" : "") + std::string(text);
  std::fwrite(out.data(), 1, out.size(), stream_);
  std::fflush(stream_);
}

void Console::started(const CampaignState& state) {
  std::string hosts;
  for (const auto& [name, version] : state.run.hosts) {
    hosts += fmt::format("{}{}{}{}", hosts.empty() ? "" : ", ", name, version.empty() ? "" : " ",
                         version);
  }
  print(fmt::format("Fuzzing {}{}: seed {}, {} job{}, into {}\n", corpus::printable(hosts),
                    options_.roster.use_model ? " and the model" : "", options_.seed, options_.jobs,
                    options_.jobs == 1 ? "" : "s", corpus::printable(options_.out.string())));
  next_status_ = redraws_ ? 0 : kPlainStatusSeconds;
}

void Console::warned(std::string_view line) {
  print(fmt::format("warning: {}\n", corpus::printable(line)));
}

void Console::found(const corpus::Finding& finding) {
  if (finding.standing == Standing::fresh || finding.standing == Standing::returned) {
    print("\n" + triage::render_finding(finding, palette_) + "\n");
    return;
  }
  mention(fmt::format("{} {}", corpus::name_of(finding.standing), finding.id), finding);
}

void Console::found_variant(const corpus::Finding& finding, std::string_view of) {
  mention(fmt::format("variant {} of {}", finding.id, of), finding);
}

void Console::mention(std::string_view label, const corpus::Finding& finding) {
  const std::string line = fmt::format("{}  {}", label, triage::render_program(finding.program));
  print(palette_.paint(corpus::Style::dim, line) + "\n");
}

void Console::progressed(const CampaignState& state) {
  const corpus::RunRecord& run = state.run;
  if (run.seconds < next_status_) return;
  // Plain lines thin out, so that a log of days stays readable.
  next_status_ =
      run.seconds +
      (redraws_ ? kRedrawSeconds : std::clamp(run.seconds / 10, kPlainStatusSeconds, 600.0));
  const std::string status =
      fmt::format("{:.0f}s  {} programs  {:.0f}/s  coverage {}  corpus {}  findings: {}",
                  run.seconds, run.progress.programs, recent_speed(run), run.progress.coverage,
                  run.progress.corpus, standings(state));
  // With wrapping off, a narrow terminal cuts the line and the redraw still finds its start.
  print(redraws_ ? "\x1b[?7l" + status + "\x1b[?7h" : status + "\n");
  status_shown_ = redraws_;
}

void Console::summarise(const CampaignState& state) {
  const corpus::RunRecord& run = state.run;
  const corpus::Progress& progress = run.progress;
  std::string text = "\n" + yield_table(progress) + "\n";
  text += fmt::format(
      "{}{} programs in {:.1f} s ({:.0f} a second, {:.1f} CPU-seconds), median {} bytes; {} more "
      "screened by the model.\n",
      state.interrupted ? "Interrupted after " : "", progress.programs, run.seconds,
      progress.programs / std::max(run.seconds, 0.001), run.cpu_seconds, progress.median_length(),
      progress.screened);
  text += fmt::format("Coverage {}, corpus {}; reached {} of {} builtins and {} error codes.\n",
                      progress.coverage, progress.corpus, progress.builtins.size(),
                      model::builtins().size(), progress.errors.size());
  text += fmt::format(
      "{} decimal operations, from one program in {}, were also put to the Python oracle.\n",
      progress.audited, harness::DecimalAudit::Budget().one_program_in);
  text += palette_.paint(state.has_failing_findings() ? corpus::Style::red : corpus::Style::green,
                         fmt::format("Findings: {}", standings(state)));
  text += fmt::format(", from {} flagged programs, in {}\n", progress.flagged,
                      corpus::printable((options_.out / "findings").string()));
  print(text);
}

std::string format_campaign(const CampaignOptions& options, const CampaignState& state) {
  nlohmann::json more = nlohmann::json::parse(corpus::format_run(state.run));
  more.update(more["progress"]);
  for (const char* bulky : {"progress", "lengths", "timeline", "format"}) more.erase(bulky);
  more["digest"] = fmt::format("{:016x}", state.run.progress.digest);
  more["median_length"] = state.run.progress.median_length();
  more["out"] = options.out.string();
  more["interrupted"] = state.interrupted;
  std::vector<corpus::Finding> findings;
  nlohmann::json& fixed = more["fixed"] = nlohmann::json::array();
  for (const auto& [id, finding] : state.findings) {
    if (finding.standing == Standing::fixed) {
      fixed.push_back(id);
    } else {
      findings.push_back(finding);
    }
  }
  return corpus::format_results(
      state.run.progress.programs, findings,
      more.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace selfuzz::fuzz
