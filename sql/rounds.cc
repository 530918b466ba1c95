#include "sql/rounds.h"

#include "gen/sql/programs.h"
#include "harness/stopwatch.h"
#include "sql/examiner.h"

namespace selfuzz::sql {
namespace {

// Comparing comes in bursts, and the hosts should not stand idle through them.
constexpr size_t kRoundsAhead = 16;

// A stock runner pays its start-up for each batch.
uint64_t blocks_in_round(Target target) { return target.stock ? 8 : 1; }

}  // namespace

std::optional<Round> Rounds::next() {
  while (ahead_.size() < kRoundsAhead) {
    const size_t target = turns_begun_ % targets_.size();
    if (target == 0 && programs_begun_ >= runs_) break;
    programs_begun_ += blocks_in_round(targets_[target]) * gen::sql::kProgramsPerBlock;
    ahead_.push_back(std::async(std::launch::async, &Rounds::prepare, this, turns_begun_++));
  }
  if (ahead_.empty()) return std::nullopt;
  Round round = ahead_.front().get();
  ahead_.pop_front();
  return round;
}

Round Rounds::prepare(uint64_t turn) {
  const Target target = targets_[turn % targets_.size()];
  const uint64_t blocks = blocks_in_round(target);
  const uint64_t first = turn / targets_.size() * blocks;
  Round round{turn};
  for (uint64_t block = first; block < first + blocks; ++block)
    for (std::string& program : generate_block(seed_, block, target))
      round.trials.push_back({std::move(program)});

  // In turn, so that the hosts meet the same programs in the same order on every run.
  std::unique_lock lock(translating_);
  turn_passed_.wait(lock, [&] { return turns_translated_ == turn; });
  // The next turn needs the lock too, so it starts when this one ends, even by an exception.
  ++turns_translated_;
  turn_passed_.notify_all();
  const harness::Stopwatch stopwatch;
  if (!abandoned_) translate(translators_, round.trials);
  round.translating_seconds = stopwatch.seconds();
  return round;
}

}  // namespace selfuzz::sql
