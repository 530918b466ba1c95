#include "fuzz/tally.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <ctime>
#include <nlohmann/json.hpp>

#include "corpus/hash.h"
#include "model/builtins.h"

namespace selfuzz::fuzz {

Tally::Tally(const Proposer& proposer, const CampaignOptions& options, size_t job)
    : proposer_(proposer) {
  for (size_t recipe = 0; recipe < proposer.recipe_count(); ++recipe) {
    yields_.push_back(&progress_.yields[std::string(proposer.name_of(recipe))]);
  }
  yields_.push_back(&progress_.yields["seeds"]);
  if (!options.trace) return;
  trace_.exceptions(std::ios::failbit | std::ios::badbit);
  trace_.open(options.out / fmt::format("trace-{}.jsonl", job));
}

corpus::Yield& Tally::yield_of(std::optional<size_t> recipe) {
  return *yields_[recipe.value_or(yields_.size() - 1)];
}

void Tally::count_reach(const FeatureRecorder& features, const model::Opinion& opinion) {
  for (const model::Builtin* builtin : features.builtins())
    ++progress_.builtins[std::string(builtin->name)];
  if (opinion.line && opinion.line->starts_with('!')) {
    ++progress_.errors[opinion.line->substr(1, opinion.line->find('@') - 1)];
  }
}

void Tally::count_batch(const BatchResult& batch) {
  for (size_t at = 0; at < batch.trials.size(); ++at) {
    const triage::Trial& trial = batch.trials[at];
    ++progress_.programs;
    ++progress_.lengths[std::min(trial.program.size(), progress_.lengths.size() - 1)];
    progress_.digest = corpus::hash(trial.program, progress_.digest);
    for (const harness::Answer& answer : trial.answers) progress_.host_seconds += answer.seconds;
    corpus::Yield& yield = yield_of(batch.recipes[at]);
    ++yield.programs;
    if (!trial.verdict || trial.verdict->tentative) continue;
    ++progress_.flagged;
    ++yield.flagged;
  }
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  progress_.peak_megabytes = usage.ru_maxrss / 1024;
  if (trace_.is_open()) trace(batch);
}

void Tally::trace(const BatchResult& batch) {
  const double engine_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  for (size_t at = 0; at < batch.trials.size(); ++at) {
    const triage::Trial& trial = batch.trials[at];
    nlohmann::json line = {
        {"program", trial.program},
        {"recipe", batch.recipes[at] ? proposer_.name_of(*batch.recipes[at]) : "seeds"},
        {"cost", trial.opinion ? trial.opinion->cost : 0},
        {"engine_seconds", engine_seconds}};
    for (const harness::Answer& answer : trial.answers)
      line["host_seconds"].push_back(answer.seconds);
    if (trial.verdict) line["verdict"] = trial.verdict->signature;
    trace_ << line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
  }
  trace_.flush();
}

}  // namespace selfuzz::fuzz
