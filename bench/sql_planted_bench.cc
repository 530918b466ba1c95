// The share of faults planted in the Python translator that a campaign notices. It takes minutes,
// so it runs only when SELFUZZ_SQL_PLANTED gives the campaign's CPU seconds. docs/sql.md has the
// method.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <list>

#include "bench/sql_cost.h"
#include "bench/sql_faults.h"
#include "sql/campaign.h"
#include "sql/examiner.h"
#include "triage/known.h"

namespace selfuzz::sql {
namespace {

using Programs = std::vector<std::string>;

struct Experiment {
  const char* name;
  std::vector<Dialect> dialects;
  // Faults in code meet the Rust host too. Those in a map are left to the database alone.
  bool in_code = false;
};

// A copy of the Python host with some faults in it, under a campaign's examiner.
class PlantedTranslator {
 public:
  PlantedTranslator(std::vector<PlantedFault> faults, const Experiment& experiment,
                    std::shared_ptr<Databases> databases)
      : faults_(std::move(faults)),
        copy_(edits_of(faults_)),
        roster_({.hosts = experiment.in_code ? Programs{copy_.host_option(), "rust"}
                                             : Programs{copy_.host_option()}}),
        examiner_(roster_, std::move(databases)) {}

  const PlantedFault& fault() const { return faults_.front(); }

  // Those of the programs that would give a finding which is not known.
  Programs failing(const Programs& programs, Finishers finishers = Finishers::all) {
    static const auto kKnown = triage::read_known(known_sql_findings());
    std::vector<triage::Trial> trials;
    for (const std::string& program : programs) trials.push_back({program});
    translate(examiner_.translators(), trials);
    examiner_.judge(trials, {}, finishers);
    Programs failed;
    for (const triage::Trial& trial : trials) {
      if (!trial.verdict) continue;
      const std::string symptom = trial.verdict->kind + ": " + trial.verdict->signature;
      if (std::ranges::count(kKnown, symptom, &triage::Known::symptom) == 0)
        failed.push_back(trial.program);
    }
    return failed;
  }

 private:
  // From the end of each file backwards, so that no edit moves the next.
  static std::vector<harness::HostEdit> edits_of(const std::vector<PlantedFault>& faults) {
    std::vector<harness::HostEdit> edits;
    for (const PlantedFault& fault : faults) edits.push_back(fault.edit);
    std::ranges::sort(edits, std::greater(), &harness::HostEdit::offset);
    return edits;
  }

  std::vector<PlantedFault> faults_;
  harness::PlantedHost copy_;
  harness::Roster roster_;
  SqlExaminer examiner_;
};

// Puts one campaign's programs to planted hosts.
class PlantedReplay {
 public:
  PlantedReplay(const Experiment& experiment, uint64_t seed)
      : experiment_(experiment), seed_(seed), clean_({}, experiment, databases_) {}

  std::vector<PlantedFault> survivors_of(const std::vector<PlantedFault>& faults, uint64_t blocks) {
    // Most faults fall at once, and are cheapest to try alone.
    const uint64_t alone = std::min<uint64_t>(blocks, 6);
    for (const PlantedFault& fault : faults) {
      PlantedTranslator& host = open_.emplace_back(std::vector{fault}, experiment_, databases_);
      bool noticed = false;
      for (uint64_t turn = 0; turn < alone && !noticed; ++turn)
        noticed = !exposing(host, turn).empty();
      if (noticed) open_.pop_back();
    }
    std::optional<PlantedTranslator> together;
    for (uint64_t turn = alone; turn < blocks && !open_.empty();) {
      if (!together) together.emplace(open_faults(), experiment_, databases_);
      const Programs exposed = exposing(*together, turn);
      const auto shows_alone = [&](PlantedTranslator& host) {
        return !host.failing(exposed).empty();
      };
      if (exposed.empty() || open_.remove_if(shows_alone) == 0) {
        ++turn;
      } else {
        // The block runs again, since what was noticed may have hidden another fault.
        together.reset();
      }
    }
    return open_faults();
  }

 private:
  Programs block(uint64_t turn) const {
    const auto& dialects = experiment_.dialects;
    return gen::sql::generate_block(seed_, turn / dialects.size(),
                                    {dialects[turn % dialects.size()]});
  }

  // The programs of a turn that fail on this host, and not for a fault that the release has anyway.
  Programs exposing(PlantedTranslator& host, uint64_t turn) {
    Programs failed = host.failing(block(turn), finishers_in_turn(turn));
    for (const std::string& program : clean_.failing(failed)) {
      fmt::print(stderr, "fails with nothing planted:\n{}\n", program);
      std::erase(failed, program);
    }
    return failed;
  }

  std::vector<PlantedFault> open_faults() const {
    std::vector<PlantedFault> faults;
    for (const PlantedTranslator& host : open_) faults.push_back(host.fault());
    return faults;
  }

  const Experiment& experiment_;
  uint64_t seed_;
  std::shared_ptr<Databases> databases_ = std::make_shared<Databases>(/*start_servers=*/true);
  PlantedTranslator clean_;
  // One host for each fault that has not been noticed.
  std::list<PlantedTranslator> open_;
};

std::vector<PlantedFault> faults_of(const Experiment& experiment, uint64_t seed) {
  constexpr size_t kFaultsInCode = 100;
  Random random(seed);
  if (!experiment.in_code) return faults_in_map(experiment.dialects.front(), random);
  std::vector<PlantedFault> faults = faults_in_code();
  fmt::print(stderr, "drawing {} of {} faults\n", kFaultsInCode, faults.size());
  while (faults.size() > kFaultsInCode) faults.erase(faults.begin() + random.below(faults.size()));
  return faults;
}

void plant(benchmark::State& state, const Experiment& experiment, double seconds, uint64_t seed) {
  const std::vector<PlantedFault> faults = faults_of(experiment, seed);
  const Cost cost = cost_per_program(experiment.dialects,
                                     experiment.in_code ? Programs{} : Programs{"--host", "python"},
                                     150 / experiment.dialects.size());
  const uint64_t blocks = seconds / cost.cpu_seconds / gen::sql::kProgramsPerBlock;
  for ([[maybe_unused]] auto iteration : state) {
    const auto survivors = PlantedReplay(experiment, seed).survivors_of(faults, blocks);
    for (const PlantedFault& fault : survivors) fmt::print(stderr, "unnoticed: {}\n", fault.label);
    state.counters["programs"] = blocks * gen::sql::kProgramsPerBlock;
    state.counters["planted"] = faults.size();
    state.counters["noticed"] = faults.size() - survivors.size();
    state.counters["share"] = state.counters["noticed"] / faults.size();
  }
}

[[maybe_unused]] const bool kSqlPlantedRegistered = [] {
  const char* seconds = std::getenv("SELFUZZ_SQL_PLANTED");
  const char* seed = std::getenv("SELFUZZ_SQL_PLANTED_SEED");
  if (seconds == nullptr) return false;
  using enum Dialect;
  const Experiment experiments[] = {{"SqlPlanted/sqlite_map", {sqlite}},
                                    {"SqlPlanted/postgresql_map", {postgresql}},
                                    {"SqlPlanted/mariadb_map", {mariadb}},
                                    {"SqlPlanted/code", {sqlite, postgresql, mariadb}, true}};
  for (const Experiment& experiment : experiments) {
    benchmark::RegisterBenchmark(experiment.name, plant, experiment, std::stod(seconds),
                                 seed == nullptr ? 100 : std::stoull(seed))
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kSecond);
  }
  return true;
}();

}  // namespace
}  // namespace selfuzz::sql
