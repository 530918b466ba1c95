#include "triage/replay.h"

#include <algorithm>

#include "corpus/text.h"
#include "triage/history.h"
#include "triage/record.h"
#include "triage/variants.h"

namespace selfuzz::triage {
namespace {

constexpr size_t kReplayBatch = 2'000;

bool note_if_unasked(const Trial& trial, const corpus::Program& program, Replay& result) {
  const bool unasked = trial.reached_no_host();
  if (unasked) result.unasked.push_back(program.origin);
  return unasked;
}

void add_shown(corpus::Finding finding, const corpus::Finding& record, const std::string& origin,
               Replay& result) {
  Replayed& shown = result.shown[record.id];
  if (shown.origins.empty() || corpus::shortlex_less(finding.program, shown.finding.program)) {
    shown.finding = std::move(finding);
    shown.record = record;
  }
  shown.origins.push_back(origin);
}

void replay_record(Examiner& examiner, Triage& triage, const corpus::Program& program,
                   Replay& result) {
  corpus::Finding finding = *program.finding;
  Trial trial{program.text};
  if (finding.history.empty()) {
    examiner.examine({&trial, 1}, {.alone = true});
  } else {
    trial = examine_after(examiner, finding.history, program.text);
  }
  if (note_if_unasked(trial, program, result)) return;
  show_in(finding, trial, examiner.roster());
  if (!trial.verdict) {
    finding.standing = corpus::Standing::fixed;
    result.fixed.push_back(std::move(finding));
    return;
  }
  finding.witnesses = Cause::of(*trial.verdict, examiner.roster().hosts()).hosts;
  triage.set_standing(finding);
  add_shown(finding, finding, program.origin, result);
}

void replay_batch(Examiner& examiner, Triage& triage,
                  std::span<const corpus::Program* const> programs, Replay& result) {
  std::vector<Trial> trials;
  trials.reserve(programs.size());
  for (const corpus::Program* program : programs) trials.push_back({program->text});
  examiner.examine(trials, {});
  const std::vector<const corpus::Finding*> records = triage.explain(trials);
  for (size_t at = 0; at < trials.size(); ++at) {
    if (note_if_unasked(trials[at], *programs[at], result) || records[at] == nullptr) continue;
    corpus::Finding finding = *records[at];
    if (finding.program != trials[at].program && finding.history.empty()) {
      show_in(finding, trials[at], examiner.roster());
      finding.evidence.emplace_back("same as", records[at]->program);
      finding.reduced = false;
    }
    add_shown(std::move(finding), *records[at], programs[at]->origin, result);
  }
}

void fold_shown(Replay& result) {
  std::vector<corpus::Finding> records;
  records.reserve(result.shown.size());
  for (const auto& [id, shown] : result.shown) records.push_back(shown.record);
  for (const auto& [id, principal_id] : find_variants(records)) {
    const Replayed variant = std::move(result.shown.extract(id).mapped());
    Replayed& principal = result.shown.at(principal_id);
    list_variant(principal.finding, variant.finding);
    std::ranges::copy(variant.origins, std::back_inserter(principal.origins));
  }
}

}  // namespace

void replay(Examiner& examiner, Triage& triage, std::span<const corpus::Program> programs,
            Replay& result) {
  std::vector<const corpus::Program*> plain;
  for (const corpus::Program& program : programs) {
    if (program.finding) {
      replay_record(examiner, triage, program, result);
    } else {
      plain.push_back(&program);
    }
  }
  for (size_t first = 0; first < plain.size(); first += kReplayBatch) {
    const size_t count = std::min(kReplayBatch, plain.size() - first);
    replay_batch(examiner, triage, std::span(plain).subspan(first, count), result);
  }
  fold_shown(result);
}

}  // namespace selfuzz::triage
