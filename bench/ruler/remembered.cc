#include "bench/ruler/remembered.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "harness/cache.h"
#include "harness/packages.h"

namespace selfuzz::ruler {

void to_json(nlohmann::json& json, const Fate& fate) {
  json = {{"seconds", fate.seconds}, {"reached_by", fate.reached_by}};
  if (fate.noticed_by) json["noticed_by"] = *fate.noticed_by;
}

void from_json(const nlohmann::json& json, Fate& fate) {
  fate = {.seconds = json.at("seconds"), .reached_by = json.at("reached_by")};
  if (json.contains("noticed_by")) fate.noticed_by = json.at("noticed_by").get<size_t>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Score, fates, seconds, skipped)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage, lines, all_lines, branches, all_branches)

namespace {

// Raised when a change to the ruler would give another result.
constexpr int kMethodVersion = 1;

template <typename Measure>
auto remembered(const Subject& subject, std::string_view topic, const Measure& measure) {
  if (subject.is_campaign) return measure();
  const std::filesystem::path folder = harness::cached_folder(
      fmt::format("ruler-{}-{}-{}", kMethodVersion, subject.digest(), topic),
      [&](const std::filesystem::path& empty) {
        corpus::write_atomically(empty / "result.json", nlohmann::json(measure()).dump());
      });
  const nlohmann::json result = nlohmann::json::parse(corpus::read_file(folder / "result.json"));
  return result.get<decltype(measure())>();
}

}  // namespace

Score remembered_score(const Subject& subject, std::span<const Fault> faults, Judge& judge) {
  return remembered(subject, digest_of(faults),
                    [&] { return replay(subject, faults, judge, Method::switches); });
}

Coverage remembered_coverage(const Subject& subject) {
  return remembered(subject, fmt::format("coverage-{}", harness::kPinnedVersion),
                    [&] { return measure_coverage(subject); });
}

}  // namespace selfuzz::ruler
