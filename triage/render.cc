#include "triage/render.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <utility>

#include "corpus/text.h"
#include "gen/shrink/runs.h"
#include "model/directives.h"
#include "model/text.h"

namespace selfuzz::triage {
namespace {

using corpus::Style;

constexpr size_t kAnswerWidth = 72;
constexpr size_t kContext = 24;
constexpr size_t kDiagnosticLines = 4;
constexpr size_t kHistoryLines = 5;

class Rows {
 public:
  Rows(const corpus::Finding& finding, const corpus::Palette& palette) : palette_(palette) {
    for (const auto& answer : finding.answers) width_ = std::max(width_, answer.host.size());
  }

  void add(std::string_view label, std::string_view text, std::optional<Style> style = {}) {
    const std::string padded = fmt::format("{:<{}}", corpus::printable(label), width_);
    text_ += fmt::format("  {}  {}\n", palette_.paint(style.value_or(Style::dim), padded), text);
  }

  void add_program(std::string_view label, std::string_view program) {
    const size_t directives = program.size() - model::split_directives(program).source.size();
    for (const std::string_view line : corpus::split(program.substr(0, directives), '\n')) {
      if (!line.empty()) add(std::exchange(label, ""), render_program(line));
    }
    add(label, palette_.paint(Style::bold, render_program(program.substr(directives))));
  }

  const std::string& text() const { return text_; }

 private:
  const corpus::Palette& palette_;
  size_t width_ = 8;
  std::string text_;
};

// Where the values among some answers first differ, if any is too long to take in at a glance.
std::optional<size_t> first_difference(std::vector<std::string_view> lines) {
  std::erase_if(
      lines, [](std::string_view line) { return line.starts_with('!') && !line.contains('\t'); });
  std::optional<size_t> first;
  for (const std::string_view line : lines) {
    if (line == lines.front() || std::max(line.size(), lines.front().size()) <= kContext) continue;
    const size_t at =
        character_start(line, std::ranges::mismatch(line, lines.front()).in1 - line.begin());
    first = std::min(first.value_or(at), at);
  }
  return first;
}

std::string excerpt(std::string_view line, size_t from, size_t to) {
  to = character_start(line, std::min(to, line.size()));
  return fmt::format("{}{}{}", from > 0 ? "…" : "", corpus::printable(line.substr(from, to - from)),
                     to < line.size() ? "…" : "");
}

void add_answers(const corpus::Finding& finding, Rows& rows) {
  std::vector<corpus::HostAnswer> answers = finding.answers;
  if (finding.expected) answers.push_back({.host = "model", .line = *finding.expected});
  std::vector<std::string_view> lines;
  lines.reserve(answers.size());
  for (const auto& answer : answers) lines.emplace_back(answer.line);
  const auto difference = first_difference(lines);
  std::string lead;
  for (const auto& answer : answers) {
    const std::string& line = answer.line;
    std::string text = corpus::abbreviated(line, 2 * kAnswerWidth);
    if (difference && (!line.starts_with('!') || line.contains('\t'))) {
      const size_t from =
          *difference < 2 * kContext ? 0 : character_start(line, *difference - kContext);
      text = excerpt(line, from, from + kAnswerWidth);
      lead = excerpt(std::string_view(line).substr(0, *difference), from, *difference);
    }
    const bool suspected = std::ranges::count(finding.suspects, answer.host) > 0;
    rows.add(answer.host, text, suspected ? Style::red : Style::cyan);
    const auto said = corpus::split(corpus::trim(answer.diagnostics), '\n');
    for (const auto part : std::span(said).last(std::min(said.size(), kDiagnosticLines))) {
      if (!part.empty()) rows.add("", "| " + corpus::abbreviated(part));
    }
  }
  if (!difference) return;
  const auto columns = static_cast<size_t>(utf8::unchecked::distance(lead.begin(), lead.end()));
  rows.add("", fmt::format("{:{}}^ first difference, at byte {}", "", columns, *difference + 1));
}

}  // namespace

size_t character_start(std::string_view line, size_t at) {
  while (at > 0 && at < line.size() && model::is_continuation_byte(line[at])) --at;
  return at;
}

std::string render_program(std::string_view program) {
  constexpr size_t kProgramWidth = 400;
  return corpus::abbreviated(gen::shrink::compact(program).value_or(std::string(program)),
                             kProgramWidth);
}

std::string render_finding(const corpus::Finding& finding, const corpus::Palette& palette) {
  Rows rows(finding, palette);
  const size_t shown = std::min(finding.history.size(), kHistoryLines);
  for (const auto& earlier : std::span(finding.history).first(shown))
    rows.add_program("after", earlier);
  if (shown < finding.history.size())
    rows.add("", fmt::format("and {} more", finding.history.size() - shown));
  rows.add_program("program", finding.program);
  add_answers(finding, rows);
  for (const auto& [name, line] : finding.evidence) rows.add(name, render_program(line));
  std::string blame = finding.reason;
  if (!finding.suspects.empty())
    blame = fmt::format("{}. {}", fmt::join(finding.suspects, ", "), blame);
  rows.add(finding.suspects.empty() ? "why" : "suspect", corpus::printable(blame));
  if (!finding.needs.empty()) {
    rows.add("needs", corpus::abbreviated(fmt::format("{}", fmt::join(finding.needs, ", "))));
  }
  if (!finding.nearby.empty()) rows.add_program("agree on", finding.nearby);
  if (!finding.note.empty()) rows.add("note", corpus::printable(finding.note));
  if (!finding.path.empty()) rows.add("replay", corpus::printable(corpus::replay_command(finding)));
  const Style style = corpus::fails_run(finding.standing) ? Style::red : Style::green;
  return fmt::format("{} {} {}\n{}", palette.paint(style, corpus::name_of(finding.standing)),
                     corpus::printable(finding.kind), corpus::printable(finding.id), rows.text());
}

}  // namespace selfuzz::triage
