// A campaign's programs, generated and translated ahead of their turn.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <vector>

#include "sql/translators.h"
#include "triage/examiner.h"

namespace selfuzz::sql {

// The programs of one target, with the hosts' answers.
struct Round {
  // Counted over all targets, which take turns.
  uint64_t turn = 0;
  std::vector<triage::Trial> trials;
  double translating_seconds = 0;
};

// Has hosts of its own, which work while the caller compares.
class Rounds {
 public:
  // Ends once there are `runs` programs and each target has had as many turns.
  Rounds(const harness::RosterOptions& hosts, std::vector<Target> targets, uint64_t seed,
         uint64_t runs)
      : roster_(hosts),
        translators_(roster_),
        targets_(std::move(targets)),
        seed_(seed),
        runs_(runs) {}
  ~Rounds() { abandoned_ = true; }

  // Empty at the end. Throws what translating threw.
  std::optional<Round> next();

 private:
  Round prepare(uint64_t turn);

  harness::Roster roster_;
  Translators translators_;
  std::mutex translating_;
  std::condition_variable turn_passed_;
  uint64_t turns_translated_ = 0;
  std::vector<Target> targets_;
  uint64_t seed_, runs_;
  uint64_t turns_begun_ = 0, programs_begun_ = 0;
  std::atomic<bool> abandoned_ = false;
  // Last, since destroying these waits for threads that use the rest.
  std::deque<std::future<Round>> ahead_;
};

}  // namespace selfuzz::sql
