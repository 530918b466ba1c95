#include "check/suite_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "check/suite.h"
#include "corpus/file.h"
#include "corpus/text.h"

namespace selfuzz::check {
namespace {

std::string passed_of_all(const Tally& tally) {
  const uint64_t all = tally.passed + tally.failed + tally.known + tally.left_out;
  return fmt::format(" {0}{1} / {2}{0} |", tally.passed == all ? "" : "**", tally.passed, all);
}

std::string suite_table(const LaneResults& lane, const Results& results) {
  using Row = std::map<std::string, Tally>;
  std::map<std::string, Row> files;
  Row total;
  for (const Result& result : lane.results) {
    // Our own pages are named by their full paths, and are no suite of upstream's.
    if (result.file.empty() || result.file.starts_with('/')) continue;
    files[result.file][result.host].add(result);
    total[result.host].add(result);
  }
  std::vector<std::string> columns = results.hosts;
  std::string head = "| File |", rule = "|---|";
  for (size_t host = 0; host < columns.size(); ++host)
    head += fmt::format(" {} |", corpus::trim(columns[host] + ' ' + results.versions[host]));
  if (total.contains("model")) head += fmt::format(" {} |", columns.emplace_back("model"));
  for (size_t column = 0; column < columns.size(); ++column) rule += "--:|";

  std::string table = fmt::format("{}\n{}\n", head, rule);
  const auto add_row = [&](std::string_view title, Row& row) {
    table += fmt::format("| {} |", title);
    for (const std::string& column : columns) table += passed_of_all(row[column]);
    table += '\n';
  };
  add_row("All", total);
  for (auto& [file, row] : files) add_row(fmt::format("`{}`", corpus::printable(file)), row);
  return table;
}

// The page as an editor or a checkout on Windows may have saved it.
std::string as_written(std::string_view saved) {
  std::string text(corpus::trim(corpus::without_bom(saved)));
  std::erase(text, '\r');
  return text + '\n';
}

}  // namespace

std::optional<std::string> format_suite_report(const Results& results, const Options& options) {
  if (results.broke_off || options.quick || !options.only.empty() || !options.docs.empty())
    return std::nullopt;
  std::string page =
      "# Results on upstream's suites\n\n"
      "Cases passed, of the cases in each file. `selfuzz check --update-report` writes this "
      "page.\n";
  for (const auto& [name, title] :
       {std::pair{"conformance", "Conformance cases"}, {"docs", "Documentation examples"}}) {
    const auto lane = std::ranges::find(results.lanes, name, &LaneResults::lane);
    if (lane == results.lanes.end() || lane->tally("").left_out > 0) return std::nullopt;
    page += fmt::format("\n## {}\n\n{}", title, suite_table(*lane, results));
  }
  return page;
}

void tend_suite_report(Results& results, const Options& options, std::filesystem::path file,
                       ReportAction action, Listener& listener) {
  const auto page = format_suite_report(results, options);
  if (const auto docs = own_sources().root / "docs";
      file.empty() && exists(docs) && options.roster.flags().empty() && options.suite.empty())
    file = docs / "suites.md";
  const bool comparable = page && !file.empty();
  if (comparable && action == ReportAction::update) corpus::write_atomically(file, *page);
  if (comparable && exists(file) && as_written(corpus::read_file(file)) == *page) return;

  std::string complaint =
      corpus::printable(file.string()) + " is out of date: rewrite it with --update-report";
  if (file.empty())
    complaint = "a report is tracked only for the default hosts and suite: name one with --report";
  if (!page) complaint = "the report needs the whole of the conformance and docs lanes";
  if (action != ReportAction::warn) {
    results.lanes.push_back(
        {"report", {{.name = "up to date", .outcome = Outcome::failed, .detail = complaint}}});
    listener.recorded("report", results.lanes.back().results.front());
  } else if (comparable) {
    fmt::print(stderr, "selfuzz: warning: {}\n", complaint);
  }
}

}  // namespace selfuzz::check
