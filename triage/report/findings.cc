#include <fmt/format.h>

#include <algorithm>

#include "corpus/terminal.h"
#include "corpus/text.h"
#include "gen/shrink/runs.h"
#include "triage/markup.h"
#include "triage/render.h"
#include "triage/report/sections.h"

namespace selfuzz::triage {
namespace {

// In the order of Harm.
constexpr std::pair<std::string_view, std::string_view> kHarmHeadings[] = {
    {"Silent wrong answers", "A host returns a wrong value, and nothing tells its caller."},
    {"Crashes", "A host dies, or raises an error that is not SEL's."},
    {"Wrong errors", "A host raises where it should answer, or raises the wrong code."},
    {"Hangs and slow answers", "A host needs far more time or memory than the job does."},
    {"Wrong error positions", "The code is right, and the line or column is not."},
    {"Flaky", "Seen once, and not again."}};

// An answer may be 64 MB. The record beside the page keeps all of it.
constexpr size_t kShownAnswerBytes = 240;
constexpr size_t kShownBlockBytes = 4000;

std::string block_html(std::string_view text, std::string_view css_class = "") {
  // A parser drops the line feed that follows <pre>, so the text may start with its own.
  return fmt::format(
      "<pre class=\"{}\">\n{}</pre>", css_class,
      escaped(text.size() > kShownBlockBytes ? corpus::abbreviated(text, kShownBlockBytes)
                                             : std::string(text)));
}

// With each long repeat as «unit»×count.
std::string program_html(const std::string& program) {
  return block_html(gen::shrink::compact(program).value_or(program), "program");
}

std::string labelled_block(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("<h5>{}</h5>{}", escaped(label), block_html(text));
}

size_t common_length(std::string_view line, std::string_view other) {
  return std::ranges::mismatch(line, other).in1 - line.begin();
}

// The part of a line around the byte `focus`, marked from where it leaves the trusted line.
std::string line_html(std::string_view line, std::string_view trusted, size_t focus) {
  const auto cut = [&](size_t at) { return character_start(line, std::min(at, line.size())); };
  const size_t from = focus < kShownAnswerBytes / 2 ? 0 : cut(focus - (kShownAnswerBytes / 4));
  const size_t to = cut(from + kShownAnswerBytes);
  const size_t differs = std::clamp(cut(common_length(line, trusted)), from, to);
  const auto gap = [](size_t bytes) {
    return bytes == 0 ? "" : fmt::format("<i>…{} bytes…</i>", bytes);
  };
  const std::string marked = escaped(line.substr(differs, to - differs));
  return gap(from) + escaped(line.substr(from, differs - from)) +
         (marked.empty() ? "" : "<mark>" + marked + "</mark>") + gap(line.size() - to);
}

// The line that the suspects are held against.
std::string_view trusted_line(const corpus::Finding& finding) {
  if (finding.expected) return *finding.expected;
  for (const corpus::HostAnswer& answer : finding.answers)
    if (std::ranges::count(finding.suspects, answer.host) == 0) return answer.line;
  return finding.answers.empty() ? std::string_view() : finding.answers.front().line;
}

std::string answers_html(const corpus::Finding& finding) {
  std::string rows;
  const auto add = [&](std::string_view css_class, std::string_view who, std::string_view version,
                       const std::string& html) {
    rows += fmt::format(R"(<tr class="{}"><th>{} <small>{}</small></th><td>{}</td></tr>)",
                        css_class, escaped(who), escaped(version), html);
  };
  const std::string_view trusted = trusted_line(finding);
  const auto focus_of = [&](std::string_view line) {
    return line == trusted ? 0 : common_length(line, trusted);
  };
  // Those that agree with the trusted line are shown at the place where a suspect does not.
  size_t focus = 0;
  for (const corpus::HostAnswer& answer : finding.answers)
    focus = std::max(focus, focus_of(answer.line));
  for (const corpus::HostAnswer& answer : finding.answers) {
    add(std::ranges::count(finding.suspects, answer.host) > 0 ? "suspect" : "", answer.host,
        answer.version,
        line_html(answer.line, trusted, answer.line == trusted ? focus : focus_of(answer.line)));
  }
  if (finding.expected) add("opinion", "model", "", line_html(trusted, trusted, focus));
  for (const auto& [name, line] : finding.evidence)
    add("opinion", name, "", escaped(corpus::abbreviated(line, kShownBlockBytes)));
  return fmt::format("<table class=\"answers\">{}</table>", rows);
}

std::string particulars_html(const corpus::Finding& finding) {
  std::string html = labelled_block("Replay", replay_command(finding));
  for (const std::string& earlier : finding.history)
    html += labelled_block("First, in the same process", earlier);
  html += labelled_block("All agree on this neighbour", finding.nearby);
  for (const corpus::HostAnswer& answer : finding.answers)
    html += labelled_block("Standard error of " + answer.host, answer.diagnostics);
  html += labelled_block("Conformance case", corpus::trim(finding.selt));
  if (finding.original != finding.program)
    html +=
        labelled_block(fmt::format("As first met, with seed {}", finding.seed), finding.original);
  return fmt::format("<details><summary>Replay and details</summary>{}</details>", html);
}

std::string finding_html(const corpus::Finding& finding, const Report& report) {
  std::string facts = escaped(finding.kind);
  if (!finding.reduced) facts += " · not fully reduced";
  if (report.run && report.run->found_at.contains(finding.id))
    facts += " · found at " + short_duration(report.run->found_at.at(finding.id));
  return fmt::format(
      R"(<article id="finding-{0}" class="{1}"><header><span class="badge">{2}</span><h4>{3}</h4>)"
      R"(<span class="facts">{4}</span><a href="#finding-{0}">{0}</a></header>)"
      "{5}{6}<p>{7} <em>{8}</em></p>{9}</article>\n",
      escaped(finding.id), fails_run(finding.standing) ? "failing" : "settled",
      name_of(finding.standing), escaped(fmt::to_string(fmt::join(finding.suspects, ", "))), facts,
      program_html(finding.program), answers_html(finding), escaped(finding.reason),
      escaped(finding.note), particulars_html(finding));
}

}  // namespace

std::string findings_section(const Report& report) {
  std::string index, groups;
  for (size_t harm = 0; harm < std::size(kHarmHeadings); ++harm) {
    std::string articles;
    size_t count = 0;
    for (const corpus::Finding& finding : report.findings) {
      if (harm_of(finding) != static_cast<Harm>(harm)) continue;
      articles += finding_html(finding, report);
      ++count;
    }
    if (count == 0) continue;
    const auto& [heading, meaning] = kHarmHeadings[harm];
    index += fmt::format(R"(<a href="#harm-{}">{} <b>{}</b></a>)", harm, heading, count);
    groups += fmt::format("<h3 id=\"harm-{}\">{}</h3><p class=\"aside\">{}</p>\n{}", harm, heading,
                          meaning, articles);
  }
  return groups.empty() ? "<p class=\"aside\">None is recorded.</p>"
                        : fmt::format("<nav class=\"harms\">{}</nav>{}", index, groups);
}

}  // namespace selfuzz::triage
