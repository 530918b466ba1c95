#include "sql/summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "sql/wire.h"

namespace selfuzz::sql {

std::string format_tallies(const CampaignResult& result) {
  constexpr std::string_view kRow = "{:<17} {:>9} {:>11} {:>9} {:>15} {:>11}  {}\n";
  std::string table = fmt::format(kRow, "dialect", "programs", "translated", "compared",
                                  "with no excuse", "programs/s", "server");
  std::string notes;
  for (const Tally& tally : result.tallies) {
    const std::string name = directive_of(tally.target);
    if (!tally.skipped.empty()) notes += fmt::format("SKIPPED {}: {}\n", name, tally.skipped);
    if (tally.programs == 0) continue;
    const auto share = [&](uint64_t count) {
      return fmt::format("{:.1f}%", 100.0 * count / tally.programs);
    };
    table +=
        fmt::format(kRow, name, tally.programs, share(tally.translated), share(tally.compared),
                    share(tally.unexcused), fmt::format("{:.0f}", tally.programs / tally.seconds),
                    tally.target.stock ? "none: between hosts" : tally.server_version);
    std::vector<std::string> counts;
    counts.reserve(tally.excuses.size());
    for (const auto& [excuse, count] : tally.excuses)
      counts.push_back(fmt::format("{} {}", excuse, count));
    if (!counts.empty()) notes += fmt::format("excuses on {}: {}\n", name, fmt::join(counts, ", "));
    if (tally.compared_too_little())
      notes += fmt::format("FAILED {}: under 5% of the programs were compared\n", name);
  }
  const auto fresh =
      std::ranges::count_if(result.findings, corpus::fails_run, &corpus::Finding::standing);
  return fmt::format("{}{}{} programs; findings: {} new, {} known\n", table, notes,
                     result.programs(), fresh, result.findings.size() - fresh);
}

std::string format_json(const CampaignResult& result) {
  Json dialects = Json::object();
  for (const Tally& tally : result.tallies) {
    dialects[directive_of(tally.target)] =
        !tally.skipped.empty() ? Json{{"skipped", tally.skipped}}
                               : Json{{"server", tally.server_version},
                                      {"programs", tally.programs},
                                      {"translated", tally.translated},
                                      {"compared", tally.compared},
                                      {"compared_without_excuse", tally.unexcused},
                                      {"compared_too_little", tally.compared_too_little()},
                                      {"excuses", tally.excuses},
                                      {"seconds", tally.seconds}};
  }
  return corpus::format_results(result.programs(), result.findings,
                                Json{{"dialects", dialects}}.dump());
}

}  // namespace selfuzz::sql
