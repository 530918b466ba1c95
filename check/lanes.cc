// The table of lanes. Each function is in the file of its name in lanes/.
#include "check/gate.h"

namespace selfuzz::check {

void plan_conformance(Lane& lane);
void plan_docs(Lane& lane);
void plan_decimal(Lane& lane);
void plan_fuzz(Lane& lane);
void plan_sql(Lane& lane);
void plan_replay(Lane& lane);
void plan_properties(Lane& lane);
void plan_api(Lane& lane);
void plan_e2e(Lane& lane);
void plan_version(Lane& lane);
void plan_scale(Lane& lane);
void plan_builds(Lane& lane);
// In own_reports.cc.
void plan_own_api(Lane& lane);
void plan_own_e2e(Lane& lane);
// In own_scripts.cc.
void plan_unit(Lane& lane);
void plan_sql_map(Lane& lane);
void plan_sql_docs(Lane& lane);
void plan_asan(Lane& lane);

std::span<const LaneEntry> all_lanes() {
  static constexpr LaneEntry kLanes[] = {
      {"conformance", "upstream's .selt suite", plan_conformance},
      {"docs", "every => example in Markdown", plan_docs},
      {"decimal", "hard arithmetic against two oracles", plan_decimal},
      {"fuzz", "a short campaign", plan_fuzz},
      {"sql", "a short run of translated SQL against a database", plan_sql},
      {"replay", "the known findings and the seed programs", plan_replay},
      {"properties", "laws of SEL on seeded random values", plan_properties},
      {"api", "probes through each host's binding", plan_api},
      {"e2e", "one rule set on contexts that the host builds", plan_e2e},
      {"version", "one version in every manifest and host", plan_version},
      {"scale", "time and memory at one and ten times the size", plan_scale},
      {"builds", "no host is stale or missing", plan_builds, true},
      {"own-api", "impl_api, compared between hosts", plan_own_api, true},
      {"own-e2e", "impl_e2e, compared between hosts", plan_own_e2e, true},
      {"unit", "impl_unit", plan_unit, true},
      {"sql-map", "tools/check-sql-map.sh", plan_sql_map, true},
      {"sql-docs", "tools/check-sql-docs.sh", plan_sql_docs, true},
      {"asan", "the C++ host's make asan", plan_asan, true},
  };
  return kLanes;
}

}  // namespace selfuzz::check
