#include <fmt/core.h>

#include <algorithm>

#include "check/examples.h"
#include "check/subcommand.h"
#include "corpus/file.h"
#include "corpus/paths.h"
#include "corpus/programs.h"
#include "model/directives.h"
#include "model/opinion.h"
#include "triage/known.h"
#include "triage/verdict.h"

namespace selfuzz::check {
namespace {

// Empty if this run can replay it.
std::string why_not_replayed(const Lane& lane, const triage::Known& known) {
  const Hosts& hosts = lane.hosts();
  const std::string dialect = model::split_directives(known.program).sql;
  const bool translates = std::ranges::any_of(hosts.all(), [&](size_t host) {
    return hosts.info(host).serves(harness::RequestKind::translate);
  });
  if (!dialect.empty() && !translates) return "SQL findings, which need an adapter that translates";
  if (!dialect.empty() && !dialect.starts_with("sqlite")) return "SQL findings that need a server";
  if (!hosts.language().allows(known.program))
    return "findings with a builtin that some host lacks";
  if (lane.options().quick && known.symptom.contains(triage::kBlowUp))
    return "hangs, because of --quick";
  if (lane.options().quick && model::opinion_of(known.program, kCheapCost).over_budget)
    return "costly findings, because of --quick";
  return {};
}

void replay_regressions(Lane& lane) {
  const corpus::TemporaryFolder reproducers;
  Subcommand replay{{"replay", corpus::data_path("corpus/seeds.selc")}, {}, lane.hosts().all()};
  size_t given = corpus::read_programs(replay.arguments.back()).size();
  for (const auto& file : lane.options().known) {
    for (const triage::Known& known : triage::read_known(file)) {
      if (known.program.empty()) continue;
      if (std::string reason = why_not_replayed(lane, known); !reason.empty()) {
        lane.record({.name = known.id, .outcome = Outcome::left_out, .detail = std::move(reason)});
        continue;
      }
      corpus::write_atomically(reproducers.path() / fmt::format("{}-{}.sel", ++given, known.id),
                               known.program);
      replay.scratch_arguments = {reproducers.path()};
    }
  }
  if (const auto ran = run_subcommand(lane, replay); ran && *ran < given) {
    lane.record({.name = "programs",
                 .outcome = Outcome::left_out,
                 .detail = "programs that no host could be asked",
                 .count = given - *ran});
  }
}

}  // namespace

void plan_replay(Lane& lane) {
  lane.add_task(lane.hosts().all(), kSubcommandSeconds, [&lane] { replay_regressions(lane); });
}

}  // namespace selfuzz::check
