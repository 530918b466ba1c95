#include "triage/examiner.h"

#include "gen/rewrites.h"
#include "harness/request.h"
#include "model/directives.h"
#include "triage/face.h"
#include "triage/judge.h"

namespace selfuzz::triage {
namespace {

struct Twin {
  size_t of;
  std::string_view law;
  Trial trial;
};

std::optional<Twin> twin_of(const Trial& trial, size_t index, const model::Language& language) {
  if (!trial.program.starts_with("#!")) return std::nullopt;
  const model::Directives directives = model::split_directives(trial.program);
  const gen::Rewrite* rewrite = gen::find_rewrite(directives.rewrite);
  if (rewrite == nullptr) return std::nullopt;
  auto source = rewrite->apply(directives.source);
  if (!source || !language.allows(*source)) return std::nullopt;
  return Twin{
      index, rewrite->law, {model::join_directives({directives.setup, {}, {}, {}, *source})}};
}

// A rewrite may cross a limit that the program was just inside; then the law does not bind. That
// is so on every version of the language, so the model is asked even where it abstains.
bool law_binds(const Trial& trial, const Twin& twin) {
  const auto before = model::opinion_of(trial.program).line;
  const auto after = model::opinion_of(twin.trial.program).line;
  if (!before || !after) return false;
  return before->starts_with('!') ? face_of(*before) == face_of(*after)
                                  : result_of(*before) == *after;
}

}  // namespace

void HostExaminer::examine(std::span<Trial> trials, const harness::RunOptions& options) {
  const model::Language& language = roster_.language();
  std::vector<harness::Request> requests;
  std::vector<Twin> twins;
  for (Trial& trial : trials) {
    if (!trial.opinion) trial.opinion = model::opinion_of(trial.program);
    if (!language.is_modelled(trial.program)) trial.opinion->line.reset();
    trial.is_of_other_version = roster_.is_of_other_version();
    if (auto twin = twin_of(trial, requests.size(), language)) twins.push_back(std::move(*twin));
    requests.push_back(harness::request_for(trial.program, trial.opinion->cost));
  }
  // A rewritten program may evaluate or copy a part more than once.
  constexpr uint64_t kTwinCostFactor = 3;
  for (const Twin& twin : twins) {
    requests.push_back(
        harness::request_for(twin.trial.program, requests[twin.of].cost * kTwinCostFactor));
  }

  std::vector<harness::Answers> answers = roster_.run(requests, options);
  for (harness::Answers& row : answers) {
    for (const size_t host : options.alike)
      row[host] = {row[options.only.front()].status, row[options.only.front()].line};
  }
  auto next = answers.begin();
  for (Trial& trial : trials) {
    trial.answers = std::move(*next++);
    trial.verdict = judge_answers(trial, roster_.hosts());
    if (!trial.verdict) trial.verdict = judge_dependencies(trial, roster_.hosts());
    if (!trial.verdict) trial.verdict = judge_pace(trial, pace_, options, roster_.hosts());
    if (trial.verdict && trial.verdict->kind == "hang")
      trial.verdict->tentative = options.least_seconds < harness::RunOptions().least_seconds;
    pace_.learn(trial.answers, work_of(trial));
  }
  for (Twin& twin : twins) {
    twin.trial.answers = std::move(*next++);
    Trial& trial = trials[twin.of];
    auto broken = judge_rewrite(trial, twin.trial, twin.law, roster_.hosts());
    if (!broken || !law_binds(trial, twin)) continue;
    if (!trial.verdict) {
      trial.verdict = std::move(broken);
    } else if (trial.verdict->suspects.empty()) {
      // The law says who is wrong where the model cannot.
      trial.verdict->suspects = broken->suspects;
      trial.verdict->reason = broken->reason;
      trial.verdict->evidence = broken->evidence;
    }
  }
  for (Trial& trial : trials) {
    if (trial.verdict && !options.alike.empty()) trial.verdict->spokesman = options.only.front();
  }
}

}  // namespace selfuzz::triage
