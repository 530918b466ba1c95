#include "fuzz/solo_target.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "corpus/hash.h"
#include "gen/budget.h"
#include "triage/render.h"

namespace selfuzz::fuzz {
namespace {

// With these, the slowest host's deadline is 3 s, and under 7 s for a rewritten twin.
constexpr uint64_t kSoloBudget = gen::kOrdinaryBudget;
constexpr size_t kLongestSoloProgram = 1 << 14;

// ClusterFuzz masks digits, and cuts the line at 80 characters.
std::string fuzzer_hash(const corpus::Finding& finding) {
  std::string letters;
  for (uint64_t rest = corpus::hash(finding.id); letters.size() < 12; rest /= 26)
    letters += static_cast<char>('a' + rest % 26);
  return letters;
}

// Every finding has the same stack, so the last two lines are what tells one from another: for
// libFuzzer's minimiser, and for ClusterFuzz. They hold nothing that varies within a cause.
[[noreturn]] void abort_with(const corpus::Finding& finding) {
  std::string witnesses;
  for (const std::string& witness : finding.witnesses) witnesses += witness + ' ';
  fmt::print(stderr, "\n{}\nDEDUP_TOKEN: {}\nAssertion failure: FuzzerHash={} {}\n",
             triage::render_finding(finding, {}), finding.id, fuzzer_hash(finding),
             corpus::printable(witnesses + finding.symptom));
  std::abort();
}

}  // namespace

void SoloTarget::offer_seed(unsigned seed) {
  random_ = Random(seed);
  if (lane_ && !proposer_) proposer_.emplace(lane_->language(), Strategy::guided, seed);
}

std::string SoloTarget::mutate(std::string_view input, size_t max_size) {
  // Only -minimize_crash asks for less than it gives, and it does so before any host has started.
  if (input.size() > max_size) return shorten(input, max_size);
  return proposer_ ? propose(input, "", max_size) : mutate_bytes(input, max_size);
}

std::optional<std::string> SoloTarget::cross(std::string_view input, std::string_view donor,
                                             size_t max_size) {
  if (!proposer_ || !proposer_->wants_donor()) return std::nullopt;
  return propose(input, donor, max_size);
}

std::string SoloTarget::propose(std::string_view parent, std::string_view donor, size_t max_size) {
  Proposal proposal = proposer_->propose(parent, donor, std::min(max_size, kLongestSoloProgram));
  recipe_ = proposal.recipe;
  return std::move(proposal.program);
}

std::string SoloTarget::shorten(std::string_view input, size_t max_size) {
  const size_t cut = input.size() - max_size + random_.below(random_.below(max_size) + 1);
  return std::string(input).erase(random_.below(input.size() - cut + 1), cut);
}

bool SoloTarget::test(std::string_view input) try {
  if (!lane_) lane_ = std::make_unique<SoloLane>(home_);
  if (input.size() > kLongestSoloProgram) return false;
  triage::Trial trial{std::string(input), model::opinion_of(input, kSoloBudget)};
  const bool is_sound = examine(trial);
  const bool is_new = is_sound && coverage_.add(feedback_.coverage()) > 0;
  if (const auto recipe = std::exchange(recipe_, std::nullopt)) {
    proposer_->schedule().charge(*recipe, effort_of(input, *trial.opinion));
    if (is_new) proposer_->schedule().reward(*recipe, 1);
  }
  return is_sound;
} catch (const std::runtime_error& error) {
  fmt::print(stderr, "selfuzz: {}\n", error.what());
  // libFuzzer would take exit() for a crash, and blame the input.
  std::_Exit(2);
}

// False for an input that is too costly, or that shows a known fault: its mutants would too.
bool SoloTarget::examine(triage::Trial& trial) {
  if (trial.opinion->over_budget || !lane_->language().allows(trial.program)) return false;
  const corpus::Finding* finding = lane_->run(trial);
  if (finding != nullptr && corpus::fails_run(finding->standing)) abort_with(*finding);
  if (finding != nullptr) return false;

  // Last, so that the counters hold nothing of the examiner's own use of the model.
  feedback_.measure(trial.program, kSoloBudget);
  feedback_.add_host_points(host_points(trial.answers));
  return true;
}

}  // namespace selfuzz::fuzz
