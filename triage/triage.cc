#include "triage/triage.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "gen/shrink/sort.h"
#include "model/directives.h"
#include "triage/avoidance.h"
#include "triage/backlog.h"
#include "triage/inquiry.h"
#include "triage/record.h"
#include "triage/residues.h"

namespace selfuzz::triage {
namespace {

using corpus::Finding;
using corpus::Standing;
using Wanted = Backlog::Wanted;

// Looks that find nothing new may take this share of what the campaign's own programs take.
constexpr double kShare = 0.1;
constexpr double kFirstCredit = 3'000;
// At the end, for hits that nothing explains.
constexpr double kLastCredit = 6'000;
// Tasks in one lockstep. Few, so that the first to end can explain the hits of the others; but with
// stock runners each round costs a start-up.
constexpr size_t kWave = 4;
constexpr size_t kStockWave = 48;
constexpr size_t kStockPicksPerPile = 3;
constexpr size_t kLeastResidues = 8;
constexpr size_t kProgramsPerResidue = 25;
// Above this a program is not run again on the off chance.
constexpr double kLightEffort = 50;
constexpr size_t kProgramsRemembered = 4'000;

// Saved as it was met, because its campaign was ending.
bool was_put_off(const Finding& record) {
  return !record.reduced && record.program == record.original && record.standing != Standing::known;
}

Task<double> ask_all(Lab& lab, std::span<Trial> trials) { co_return co_await lab.ask(trials, {}); }

}  // namespace

class Triage::State {
 public:
  State(Examiner& examiner, TriageOptions options)
      : options_(std::move(options)),
        roster_(examiner.roster()),
        lab_(examiner, options_.stopping),
        groups_(options_.known, options_.folder, roster_.hosts()),
        inquiry_(lab_, groups_, std::bind_front(&State::keep, this)),
        avoidance_(groups_) {}

  std::vector<Finding> submit(std::span<const Trial> batch) {
    if (options_.follows_folder) groups_.read_folder(Standing::fresh);
    avoidance_.learn(batch);
    remember(batch);
    std::vector<Hit> light_hits;
    for (size_t place = 0; place < batch.size(); ++place) {
      const double effort = effort_of(batch[place]);
      for (Lane* lane : {&answers_, &blow_ups_}) lane->credit += kShare * effort;
      if (!batch[place].verdict) continue;
      Hit hit = hit_at(batch, place);
      if (effort < kLightEffort) light_hits.push_back(hit);
      take(std::move(hit));
    }
    work_off(answers_, Wanted::unexplained);
    look_behind(light_hits, kLeastResidues + batch.size() / kProgramsPerResidue);
    for (Lane* lane : {&answers_, &blow_ups_}) work_off(*lane, Wanted::any);
    return std::exchange(met_, {});
  }

  std::vector<Finding> finish() {
    for (Lane* lane : {&answers_, &blow_ups_}) {
      lane->credit =
          std::max(lane->credit, 0.0) + kLastCredit * (lab_.prefers_large_batches() ? 10 : 1);
      work_off(*lane, Wanted::unexplained);
      if (!lab_.stopping()) continue;
      for (const auto& pick : lane->backlog.pick(SIZE_MAX, 1, Wanted::promising)) {
        if (!pick.hit.trial.answers.empty() && !pick.hit.trial.verdict->tentative)
          inquiry_.take_as_it_is(pick.hit, nullptr);
      }
    }
    return std::exchange(met_, {});
  }

  std::vector<Finding> recheck() {
    std::map<std::string, Finding> records;
    for (Finding& finding : corpus::load_findings(options_.folder))
      records.emplace(finding.id, std::move(finding));
    std::vector<Group*> due;
    std::vector<Trial> trials;
    for (Group& group : groups_.all()) {
      const bool is_plain = group.cause.symptom != kBlowUp && group.kind != "history" &&
                            group.kind != "flaky" &&
                            model::split_directives(group.program).sql.empty();
      if (!is_plain || group.finding ||
          (!records.contains(group.id) && group.standing != Standing::returned))
        continue;
      due.push_back(&group);
      trials.push_back({group.program});
    }
    lab_.examiner().examine(trials, {});
    for (size_t at = 0; at < trials.size(); ++at) {
      const auto record = records.find(due[at]->id);
      if (record != records.end()) {
        if (trials[at].verdict && was_put_off(record->second) && reduce_again(trials[at], *due[at]))
          continue;
        restate(record->second, *due[at], trials[at].verdict.has_value());
      } else if (trials[at].verdict) {
        inquiry_.take_as_it_is({std::move(trials[at]), roster_.hosts()}, due[at]);
      }
    }
    return std::exchange(met_, {});
  }

  std::vector<const Finding*> explain(std::span<const Trial> batch, bool thorough) {
    remember(batch);
    std::vector<size_t> places;
    for (size_t place = 0; place < batch.size(); ++place) {
      if (batch[place].verdict) places.push_back(place);
    }
    gen::shrink::sort_by(places, [&](size_t place) { return batch[place].program.size(); });
    std::vector<const Finding*> findings(batch.size());
    for (size_t first = 0; first < places.size(); first += wave_size()) {
      const auto wave =
          std::span(places).subspan(first, std::min(wave_size(), places.size() - first));
      std::vector<Hit> hits;
      for (const size_t place : wave) hits.push_back(hit_at(batch, place));
      const std::vector<Outcome> outcomes = look_into(hits, thorough);
      for (size_t at = 0; at < wave.size(); ++at) {
        if (outcomes[at].group != nullptr) findings[wave[at]] = &*outcomes[at].group->finding;
      }
    }
    met_.clear();
    return findings;
  }

  void set_standing(Finding& finding) {
    const Group* group = groups_.same_as(Cause::of(finding));
    if (group != nullptr && group->standing != Standing::fresh) {
      finding.standing = group->standing;
      finding.note = group->note;
    } else {
      finding.standing =
          finding.standing == Standing::fixed ? Standing::returned : Standing::still_there;
    }
  }

  Avoidance& avoidance() { return avoidance_; }
  const Lab& lab() const { return lab_; }

 private:
  // Blow-ups are so costly that they would use up what the other hits have earned.
  struct Lane {
    Backlog backlog;
    double credit = kFirstCredit;
  };

  size_t wave_size() const { return lab_.prefers_large_batches() ? kStockWave : kWave; }

  Finding keep(Finding finding) {
    finding.seed = options_.seed;
    if (!options_.folder.empty())
      finding = corpus::save_finding(options_.folder, std::move(finding));
    return met_.emplace_back(std::move(finding));
  }

  // False if the fault now has a record of another id, which this one is then a variant of.
  bool reduce_again(const Trial& trial, const Group& group) {
    const Hit hit(trial, roster_.hosts());
    lab_.run(inquiry_.look_into(hit, /*thorough=*/true));
    return group.finding.has_value();
  }

  void restate(Finding record, Group& group, bool shows) {
    const Standing standing = shows ? group.standing : Standing::fixed;
    const bool is_news = shows || record.standing != Standing::fixed;
    corpus::save_standing(record, standing);
    record.standing = standing;
    if (is_news) met_.push_back(record);
    if (shows) group.finding = std::move(record);
    if (!shows && group.standing == Standing::still_there) group.standing = Standing::returned;
  }

  void remember(std::span<const Trial> batch) {
    auto programs = std::make_shared<std::vector<std::string>>();
    // A program that ended its host's process left nothing behind, and is costly to run again.
    for (const Trial& trial : batch)
      programs->push_back(effort_of(trial) > kLightEffort ? "" : trial.program);
    size_t count = 0;
    const auto too_old = [&](const Programs& each) {
      return (count += each->size()) > kProgramsRemembered;
    };
    recent_.erase(recent_.begin(), std::find_if(recent_.rbegin(), recent_.rend(), too_old).base());
    recent_.push_back(std::move(programs));
  }

  Hit hit_at(std::span<const Trial> batch, size_t place) const {
    Hit hit(batch[place], roster_.hosts());
    hit.batches = recent_;
    hit.place = place;
    return hit;
  }

  void take(Hit hit) {
    if (hit.shown.symptom != kBlowUp) return answers_.backlog.add(std::move(hit));
    const Group* group = groups_.likely(hit.shown, hit.features);
    // Until it is recorded the campaign goes on paying for it.
    if (group == nullptr && !hit.trial.verdict->tentative) blow_ups_.credit += effort_of(hit.trial);
    blow_ups_.backlog.add(std::move(hit));
  }

  void look_behind(std::span<const Hit> hits, size_t most) {
    // With stock runners even these few cost a whole batch.
    if (lab_.stopping() || (lab_.prefers_large_batches() && answers_.credit <= 0)) return;
    std::vector<Trial> trials = residues_.of(hits, most);
    answers_.credit -= lab_.run(ask_all(lab_, trials));
    for (Trial& trial : trials) {
      if (trial.verdict) take({std::move(trial), roster_.hosts()});
    }
  }

  std::vector<Outcome> look_into(std::span<const Hit> hits, bool thorough) {
    std::vector<Task<Outcome>> tasks;
    for (const Hit& hit : hits) tasks.push_back(inquiry_.look_into(hit, thorough));
    std::vector<Outcome> outcomes = lab_.run(std::move(tasks));
    for (size_t at = 0; at < hits.size(); ++at) {
      if (outcomes[at].group != nullptr) continue;
      const double spent = outcomes[at].effort;
      outcomes[at] = inquiry_.look_into_history(hits[at]);
      outcomes[at].effort += spent;
    }
    return outcomes;
  }

  void work_off(Lane& lane, Wanted wanted) {
    const bool costly = &lane == &blow_ups_;
    const size_t per_pile = lab_.prefers_large_batches() && !costly ? kStockPicksPerPile : 1;
    while (!lab_.stopping()) {
      // What looks new never waits for credit.
      const Wanted affordable = lane.credit > 0 ? wanted : Wanted::promising;
      const auto picks = lane.backlog.pick(costly ? 1 : wave_size(), per_pile, affordable);
      if (picks.empty()) return;
      std::vector<Hit> hits;
      hits.reserve(picks.size());
      for (const auto& pick : picks) hits.push_back(pick.hit);
      std::vector<Outcome> outcomes = look_into(hits, false);
      for (size_t at = 0; at < picks.size(); ++at) {
        Outcome& outcome = outcomes[at];
        lane.backlog.report(picks[at], outcome.is_first, outcome.effort);
        const bool is_new = outcome.is_first && outcome.group->standing == Standing::fresh;
        // One heavy program must not put an end to all later looks.
        if (!is_new || costly) lane.credit = std::max(lane.credit - outcome.effort, -kFirstCredit);
        for (Trial& stray : outcome.strays) take({std::move(stray), roster_.hosts()});
      }
    }
  }

  TriageOptions options_;
  harness::Roster& roster_;
  Lab lab_;
  Groups groups_;
  Inquiry inquiry_;
  Avoidance avoidance_;
  Residues residues_{groups_};
  Lane answers_{Backlog(groups_)};
  Lane blow_ups_{Backlog(groups_)};
  std::vector<Programs> recent_;
  std::vector<Finding> met_;
};

Triage::Triage(Examiner& examiner, TriageOptions options)
    : state_(std::make_unique<State>(examiner, std::move(options))) {}
Triage::~Triage() = default;

std::vector<Finding> Triage::submit(std::span<const Trial> batch) { return state_->submit(batch); }
std::vector<Finding> Triage::finish() { return state_->finish(); }
std::vector<Finding> Triage::recheck() { return state_->recheck(); }
void Triage::set_standing(Finding& finding) { state_->set_standing(finding); }
uint64_t Triage::host_calls() const { return state_->lab().calls(); }

bool Triage::should_avoid(const std::string& program, const model::Opinion& opinion) {
  return state_->avoidance().should_avoid(program, opinion);
}

std::vector<const Finding*> Triage::explain(std::span<const Trial> batch, bool thorough) {
  return state_->explain(batch, thorough);
}

}  // namespace selfuzz::triage
