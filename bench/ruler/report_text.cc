#include <fmt/format.h>

#include "bench/ruler/summary.h"
#include "corpus/terminal.h"
#include "harness/packages.h"

namespace selfuzz::ruler {
namespace {

std::string totals_table(const Report& report) {
  std::string text = fmt::format("{} faults in the Python host {}, fault seed {}, digest {}\n\n",
                                 report.faults.size(), harness::kPinnedVersion, report.fault_seed,
                                 digest_of(report.faults));
  text += fmt::format("{:<24}{:>9}{:>9}{:>9}{:>9}", "subject", "programs", "skipped", "CPU s",
                      "noticed");
  for (const int seconds : kCheckpointSeconds)
    text += fmt::format("{:>9}", fmt::format("in {} s", seconds));
  text += "  median s\n";
  for (const Measured& measured : report.subjects) {
    const Totals totals(measured);
    text += fmt::format("{:<24}{:>9}{:>9}{:>9.1f}{:>9}", corpus::printable(measured.subject.name),
                        measured.subject.entries.size(), measured.score->skipped,
                        measured.score->seconds, totals.noticed());
    for (const int seconds : kCheckpointSeconds)
      text += fmt::format("{:>9}", totals.noticed_within(seconds));
    text += fmt::format("{:>10.3f}\n", totals.median_seconds());
  }
  if (report.subjects.size() > 1) text += "\nNoticed together:\n";
  for (const Union& both : unions_of(report)) {
    const std::string names = fmt::format("{}", fmt::join(both.subjects, " + "));
    text += fmt::format("{:>6}  {}\n", both.noticed, corpus::printable(names));
  }
  return text;
}

std::string recipe_list(const Measured& measured) {
  std::multimap<size_t, std::string, std::greater<>> ranked;
  for (const auto& [recipe, count] : Totals(measured).by_recipe) ranked.emplace(count, recipe);
  std::string text;
  for (const auto& [count, recipe] : ranked) {
    text += fmt::format("{} {} {}", text.empty() ? "" : ",", recipe, count);
  }
  if (text.empty()) return text;
  return "\n" + corpus::printable("First to notice in " + measured.subject.name + ":" + text) +
         "\n";
}

std::string survivor_list(const Report& report) {
  const Measured& first = report.subjects.front();
  std::multimap<std::pair<std::string, size_t>, std::string> rows;
  for (size_t at = 0; at < report.faults.size(); ++at) {
    if (first.score->fates[at].noticed_by) continue;
    const Fault& fault = report.faults[at];
    std::string row = fmt::format("{}  `{}` to `{}`  reached by {}", fault.kind,
                                  corpus::abbreviated(fault.edit.before, 70), fault.edit.after,
                                  first.score->fates[at].reached_by);
    for (const auto& [subject, score, coverage] : report.subjects) {
      const auto entry = score->fates[at].noticed_by;
      if (!entry) continue;
      row += corpus::printable(
          fmt::format("; noticed by {} ({})", subject.name, subject.entries[*entry].label));
    }
    rows.emplace(std::pair(fault.edit.file, fault.line), row);
  }
  std::string text =
      fmt::format("\n{} survive {}:\n", rows.size(), corpus::printable(first.subject.name));
  for (const auto& [place, row] : rows)
    text += fmt::format("  {}:{}  {}\n", place.first, place.second, row);
  return text;
}

std::string coverage_table(const Report& report) {
  const auto share = [](size_t part, size_t whole) {
    return fmt::format("{}/{} {:.1f}%", part, whole, 100.0 * part / whole);
  };
  std::string table = fmt::format("{:<24}{:>18}{:>18}{:>22}\n", "coverage", "lines", "branches",
                                  "of the suite's lines");
  std::string lists;
  for (const auto& [subject, score, coverage] : report.subjects) {
    const MissedLines missed(*coverage, *report.suite_coverage);
    const std::string name = corpus::printable(subject.name);
    table += fmt::format("{:<24}{:>18}{:>18}{:>22}\n", name,
                         share(coverage->lines.size(), coverage->all_lines),
                         share(coverage->branches, coverage->all_branches),
                         share(missed.shared, report.suite_coverage->lines.size()));
    if (!report.lists_missed_lines || missed.by_file.empty()) continue;
    lists += fmt::format("\nLines that the suite covers and {} does not:\n", name);
    for (const auto& [file, lines] : missed.by_file) {
      lists += fmt::format("  {}: {}\n", file, fmt::join(lines, " "));
    }
  }
  return table + lists;
}

}  // namespace

std::string format_text(const Report& report) {
  std::string text;
  if (!report.faults.empty()) {
    text += totals_table(report);
    for (const Measured& measured : report.subjects) text += recipe_list(measured);
    text += survivor_list(report);
  }
  if (report.suite_coverage) text += (text.empty() ? "" : "\n") + coverage_table(report);
  return text;
}

}  // namespace selfuzz::ruler
