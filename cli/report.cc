#include "triage/report/report.h"

#include <fmt/core.h>

#include "cli/command.h"
#include "corpus/file.h"
#include "corpus/terminal.h"

namespace selfuzz::cli {
namespace {

struct ReportArguments {
  std::filesystem::path folder, html, junit;
};

ExitStatus run_report(const ReportArguments& given) {
  const triage::Report report = triage::load_report(given.folder);
  for (const std::string& damage : report.damaged)
    fmt::print(stderr, "selfuzz: left out: {}\n", corpus::printable(damage));
  const auto write = [](const std::filesystem::path& path, std::string_view contents) {
    corpus::write_atomically(path, contents);
    fmt::print("{}\n", corpus::printable(path.string()));
  };
  write(given.html.empty() ? given.folder / "report.html" : given.html, format_report_page(report));
  if (!given.junit.empty()) write(given.junit, format_report_junit(report));
  return kNothingNew;
}

Action define_report(CLI::App& app) {
  app.description("Write a campaign's findings and progress as one HTML page");
  app.footer(R"(Examples:
  selfuzz report nightly                          writes nightly/report.html
  selfuzz report nightly --html site/index.html --junit results.xml)");
  const auto given = std::make_shared<ReportArguments>();
  app.add_option("folder", given->folder, "A campaign's --out folder")
      ->required()
      ->type_name("DIR");
  app.add_option("--html", given->html, "Where to write the page [DIR/report.html]")
      ->type_name("FILE");
  app.add_option("--junit", given->junit, "Also write the findings as JUnit XML")
      ->type_name("FILE");
  return [given] { return run_report(*given); };
}

const Command kReport("report", define_report);

}  // namespace
}  // namespace selfuzz::cli
