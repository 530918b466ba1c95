#include <fmt/format.h>

#include <algorithm>

#include "corpus/file.h"
#include "corpus/paths.h"
#include "triage/markup.h"
#include "triage/report/sections.h"

namespace selfuzz::triage {
namespace {

std::string tile_html(std::string_view figure, std::string_view label) {
  return fmt::format("<div><b>{}</b>{}</div>", figure, label);
}

std::string run_tiles(const corpus::RunRecord& run) {
  const corpus::Progress& progress = run.progress;
  return tile_html(short_count(progress.programs), "programs on every host") +
         tile_html(short_count(progress.screened), "more on the model alone") +
         tile_html(short_count(progress.coverage), "coverage features") +
         tile_html(short_duration(run.seconds), short_duration(run.cpu_seconds) + " of CPU time");
}

std::string run_caption(const corpus::RunRecord& run) {
  std::string caption =
      fmt::format(" · seed {} · {} job{}", run.seed, run.jobs, run.jobs == 1 ? "" : "s");
  for (const auto& [host, version] : run.hosts) caption += fmt::format(" · {} {}", host, version);
  return caption;
}

std::string page_heading(const Report& report) {
  const auto count = [&](auto wanted) {
    return std::ranges::count_if(report.findings, wanted, &corpus::Finding::standing);
  };
  const auto failing = count(corpus::fails_run);
  const auto known = count([](auto standing) { return standing == corpus::Standing::known; });
  const auto fixed = std::ssize(report.findings) - failing - known;
  std::string verdict =
      report.damaged.empty() ? "Nothing new" : "Nothing new in what could be read";
  if (failing > 0)
    verdict = fmt::format("{} finding{} to look at", failing, failing == 1 ? "" : "s");

  std::string html =
      fmt::format(R"(<header><p class="brand">selfuzz</p><h1>{}</h1><p class="aside">{}</p>)"
                  R"(<div class="tiles">{}{}</div></header>)",
                  verdict, escaped(report.folder + (report.run ? run_caption(*report.run) : "")),
                  tile_html(fmt::to_string(report.findings.size()),
                            fmt::format("in all: {} known, {} fixed", known, fixed)),
                  report.run ? run_tiles(*report.run) : "");
  for (const std::string& damage : report.damaged)
    html += fmt::format("<p class=\"warning\">Left out: {}</p>", escaped(damage));
  if (!report.run)
    html += "<p class=\"warning\">Without run.json there are no charts and no counts.</p>";
  return html;
}

}  // namespace

std::string format_report_page(const Report& report) {
  std::string links, sections;
  const auto add = [&](std::string_view id, std::string_view title, const std::string& html) {
    links += fmt::format(R"(<a href="#{}">{}</a>)", id, title);
    sections += fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", id, title, html);
  };
  add("findings", "Findings", findings_section(report));
  add("hosts", "Host by host", matrix_section(report));
  if (report.run) {
    add("time", "Over time", charts_section(*report.run));
    add("reach", "Reach", reach_section(*report.run));
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>selfuzz: {}</title>
<style>
{}</style></head>
<body>{}
<nav class="sections">{}</nav>
<main>{}</main></body></html>
)",
                     escaped(report.folder),
                     corpus::read_file(corpus::data_path("triage/report/report.css")),
                     page_heading(report), links, sections);
}

}  // namespace selfuzz::triage
