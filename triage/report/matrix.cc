#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "triage/markup.h"
#include "triage/report/sections.h"

namespace selfuzz::triage {
namespace {

// Counts of the findings that are not fixed.
struct HostMatrix {
  std::map<std::string, size_t> suspected;
  std::map<std::pair<std::string, std::string>, size_t> differing;
  size_t most = 1;

  void add(const corpus::Finding& finding) {
    std::map<std::string, std::string_view> lines;
    for (const corpus::HostAnswer& answer : finding.answers) lines[answer.host] = answer.line;
    if (finding.expected) lines["model"] = *finding.expected;
    for (const auto& [host, line] : lines) {
      suspected[host] += std::ranges::count(finding.suspects, host);
      for (const auto& [other, other_line] : lines)
        if (line != other_line) most = std::max(most, ++differing[{host, other}]);
    }
  }
};

}  // namespace

std::string matrix_section(const Report& report) {
  HostMatrix matrix;
  if (report.run)
    for (const auto& [host, version] : report.run->hosts) matrix.suspected[host] = 0;
  for (const corpus::Finding& finding : report.findings)
    if (finding.standing != corpus::Standing::fixed) matrix.add(finding);

  std::string heads, rows;
  for (const auto& [host, suspected] : matrix.suspected) {
    heads += fmt::format("<th>{}</th>", escaped(host));
    rows += fmt::format("<tr><th>{}</th>", escaped(host));
    for (const auto& [other, unused] : matrix.suspected) {
      const size_t count = matrix.differing[{host, other}];
      rows += host == other ? "<td class=\"self\"></td>"
                            : fmt::format(R"(<td class="heat" style="--heat:{}%">{}</td>)",
                                          45 * count / matrix.most, count);
    }
    rows += fmt::format("<td class=\"total\">{}</td></tr>", suspected);
  }
  return fmt::format(
      "<p class=\"aside\">The findings, fixed ones aside, on which two answer differently. Hosts "
      "that agree with each other and not with the model share a fault.</p><div class=\"wide\">"
      "<table class=\"matrix\"><tr><td></td>{}<th>suspected in</th></tr>{}</table></div>",
      heads, rows);
}

}  // namespace selfuzz::triage
