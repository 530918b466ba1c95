#include "fuzz/minimise.h"

#include <algorithm>

#include "corpus/text.h"
#include "gen/budget.h"
#include "harness/request.h"

namespace selfuzz::fuzz {

std::vector<std::string> distinct_programs(std::vector<std::string> programs) {
  std::ranges::sort(programs, corpus::shortlex_less);
  programs.erase(std::ranges::unique(programs).begin(), programs.end());
  return programs;
}

Sieve::Sieve(harness::Roster* roster) : roster_(roster) {
  for (size_t host = 0; roster != nullptr && host < roster->hosts().size(); ++host) {
    if (roster->hosts()[host].reports_coverage) reporting_hosts_.push_back(host);
  }
}

std::vector<std::string> Sieve::sift(std::span<const std::string> programs) {
  constexpr size_t kBatch = 1'000;
  std::vector<std::string> passed;
  for (size_t first = 0; first < programs.size(); first += kBatch)
    sift_batch(programs.subspan(first, std::min(kBatch, programs.size() - first)), passed);
  return passed;
}

void Sieve::sift_batch(std::span<const std::string> programs, std::vector<std::string>& passed) {
  std::vector<bool> passes(programs.size());
  std::vector<harness::Request> requests;
  std::vector<size_t> places;
  for (size_t place = 0; place < programs.size(); ++place) {
    const model::Opinion opinion = feedback_.measure(programs[place], gen::kLadderBudget);
    passes[place] = opinion.over_budget || reached_.add(feedback_.coverage()) > 0;
    if (opinion.over_budget || reporting_hosts_.empty()) continue;
    requests.push_back(harness::request_for(programs[place], opinion.cost));
    places.push_back(place);
  }
  if (!requests.empty()) {
    // Alone, or a program could owe an edge to a cache that a dropped one had filled.
    const auto answers = roster_->run(requests, {.only = reporting_hosts_, .alone = true});
    for (size_t at = 0; at < answers.size(); ++at) {
      for (const harness::Answer& answer : answers[at]) {
        host_features_ += answer.new_coverage.size();
        if (!answer.new_coverage.empty()) passes[places[at]] = true;
      }
    }
  }
  for (size_t place = 0; place < programs.size(); ++place) {
    if (passes[place]) passed.push_back(programs[place]);
  }
}

}  // namespace selfuzz::fuzz
