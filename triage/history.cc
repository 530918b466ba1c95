#include "triage/history.h"

#include "gen/shrink/steps.h"
#include "triage/reducer.h"

namespace selfuzz::triage {
namespace {

// Each try starts the hosts anew, which takes about as long as this many small programs.
constexpr double kTryEffort = 100;
constexpr double kSequenceBudget = 40'000;
constexpr double kTriesForEachProgram = 30;
constexpr size_t kMostProgramsReduced = 3;

// Examines each candidate in the place of one program of a sequence, and judges it by the last.
class SequenceExaminer final : public Examiner {
 public:
  SequenceExaminer(Examiner& inner, std::vector<std::string> sequence, size_t place)
      : inner_(inner), sequence_(std::move(sequence)), place_(place) {}

  harness::Roster& roster() override { return inner_.roster(); }
  void examine(std::span<Trial> trials, const harness::RunOptions& options) override {
    for (Trial& trial : trials) {
      sequence_[place_] = trial.program;
      const auto earlier = std::span(sequence_).first(sequence_.size() - 1);
      trial.verdict = examine_after(inner_, earlier, sequence_.back(), options).verdict;
      // The model's answer for this program says nothing about the last one's.
      if (trial.verdict && place_ < earlier.size()) trial.verdict->expected_face.clear();
    }
  }

 private:
  Examiner& inner_;
  std::vector<std::string> sequence_;
  size_t place_;
};

std::vector<std::string> programs_before(const Hit& hit) {
  std::vector<std::string> programs;
  for (const Programs& batch : hit.batches) {
    const auto end = batch == hit.batches.back() ? batch->begin() + hit.place : batch->end();
    std::copy_if(batch->begin(), end, std::back_inserter(programs),
                 [](const std::string& program) { return !program.empty(); });
  }
  return programs;
}

void reduce_programs(Lab& lab, std::vector<std::string>& sequence, const Verdict& verdict,
                     double& effort) {
  for (size_t place = 0; place < sequence.size() && sequence.size() <= kMostProgramsReduced;
       ++place) {
    SequenceExaminer examiner(lab.examiner(), sequence, place);
    Lab inner(examiner, [&] { return lab.stopping(); });
    Trial start{.program = sequence[place], .verdict = verdict};
    if (place + 1 < sequence.size()) start.verdict->expected_face.clear();
    const double budget = inner.prefers_large_batches() ? 0 : kTriesForEachProgram * 2;
    sequence[place] =
        inner.run(reduce(inner, std::move(start), {.budget = budget})).trail.back().program;
    effort += kTryEffort * static_cast<double>(inner.calls());
  }
}

}  // namespace

Trial examine_after(Examiner& examiner, std::span<const std::string> earlier, std::string program,
                    const harness::RunOptions& options) {
  std::vector<Trial> trials;
  trials.reserve(earlier.size() + 1);
  for (const std::string& each : earlier) trials.push_back({each});
  trials.push_back({std::move(program)});
  examiner.roster().restart();
  examiner.examine(trials, options);
  // What they have left behind must not reach other programs.
  examiner.roster().restart();
  return std::move(trials.back());
}

std::optional<History> find_history(Lab& lab, const Hit& hit, double& effort) {
  const Verdict& verdict = *hit.trial.verdict;
  const auto shows_after = [&](std::span<const std::string> earlier) {
    effort += kTryEffort + static_cast<double>(earlier.size());
    const auto shown =
        examine_after(lab.examiner(), earlier, hit.trial.program, {.only = verdict.witnesses})
            .verdict;
    return shown && shown->signature == verdict.signature;
  };
  std::vector<std::string> earlier = {hit.trial.program};
  if (!shows_after(earlier)) {
    earlier = programs_before(hit);
    if (earlier.empty() || !shows_after(earlier)) return std::nullopt;
  }
  const double limit = effort + kSequenceBudget;
  for (bool shorter = true; shorter && earlier.size() > 1;) {
    shorter = false;
    for (const auto [first, end] : gen::shrink::ranges_to_delete(earlier.size())) {
      if (shorter || effort > limit || lab.stopping()) break;
      std::vector<std::string> rest = earlier;
      rest.erase(rest.begin() + first, rest.begin() + end);
      shorter = !rest.empty() && shows_after(rest);
      if (shorter) earlier = std::move(rest);
    }
  }
  std::vector<std::string> sequence = earlier;
  sequence.push_back(hit.trial.program);
  reduce_programs(lab, sequence, verdict, effort);
  const std::string program = sequence.back();
  sequence.pop_back();
  Trial trial = examine_after(lab.examiner(), sequence, program);
  if (!trial.verdict) return std::nullopt;
  return History{std::move(sequence), std::move(trial)};
}

}  // namespace selfuzz::triage
