#include "fuzz/screen.h"

#include <cmath>
#include <limits>
#include <utility>

#include "corpus/hash.h"

namespace selfuzz::fuzz {
namespace {

// The features are blind to much, so this percentage passes whatever it scores.
constexpr size_t kUnscreenedShare = 10;
// The share that clears the bar, and how fast the bar follows the scores.
constexpr double kPassingShare = 0.65;
constexpr double kLadderPassingShare = 0.25;
constexpr double kBarStep = 0.1;

template <typename Visit>
void for_each_point(const Feedback& feedback, Visit visit) {
  for (const uint32_t point : feedback.coverage()) visit(point);
  for (const uint32_t feature : feedback.features().fine()) visit(feature);
}

}  // namespace

bool RecentPrograms::add(std::string_view program) {
  const uint64_t hash = corpus::hash(program);
  const uint32_t check = (hash >> 32) | 1;
  return std::exchange(hashes_[hash % hashes_.size()], check) != check;
}

Screen::Screen(const std::vector<bool>& ladders) {
  for (const bool is_ladder : ladders) {
    const auto salt =
        static_cast<uint32_t>(is_ladder ? corpus::hash("ladder", contests_.size()) : 0);
    contests_.push_back({salt, is_ladder ? kLadderPassingShare : kPassingShare});
  }
}

bool Screen::passes(const Feedback& feedback, size_t recipe, uint64_t effort, Random& random) {
  Contest& contest = contests_[recipe];
  // The rarest point decides, since a sum would favour long programs and loops.
  uint16_t rarest = std::numeric_limits<uint16_t>::max();
  for_each_point(feedback, [&](uint32_t point) {
    rarest = std::min(rarest, given_[(point ^ contest.salt) % kCounts]);
  });
  // Only the root of the effort, or a ladder would never leave its lowest rung.
  const double score = -std::log((1.0 + rarest) * std::sqrt(effort));
  if (contest.bar == 0) contest.bar = score;
  const bool clears = score >= contest.bar || (rarest == 0 && contest.salt != 0);
  const double share = contest.passing_share * (contest.salt == 0 ? narrowing_ : 1);
  contest.bar += kBarStep * (clears ? 1 - share : -share);
  return clears || random.percent(kUnscreenedShare);
}

void Screen::count(const Feedback& feedback, size_t recipe) {
  for_each_point(feedback, [&](uint32_t point) {
    uint16_t& count = given_[(point ^ contests_[recipe].salt) % kCounts];
    count += count < std::numeric_limits<uint16_t>::max() ? 1 : 0;
  });
}

}  // namespace selfuzz::fuzz
