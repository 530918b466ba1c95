#pragma once

#include <map>
#include <optional>

#include "fuzz/batch_lane.h"
#include "fuzz/proposer.h"
#include "fuzz/screen.h"
#include "fuzz/tally.h"

namespace selfuzz::fuzz {

// Decides which hosts get a measured program, and when, and makes its recipe pay for that.
class Dispatcher {
 public:
  Dispatcher(BatchLane& lane, Proposer& proposer, Tally& tally, Strategy strategy, Random& random);

  // Takes the program of the feedback's last measurement: for every host, for the quick ones or for
  // none.
  void dispatch(Entry entry, const Feedback& feedback, bool is_new);
  // For a program that goes no further than the model, which spent this on it.
  void drop(std::optional<size_t> recipe, uint64_t effort);
  // Queues a costly program that was held back, if its recipe has now earned it.
  void release_one();
  void charge_for_stall(const triage::Trial& trial, std::optional<size_t> recipe);

 private:
  bool is_for_every_host(const Entry& entry, const Feedback& feedback, bool is_new);
  double charge(std::optional<size_t> recipe, uint64_t effort);

  BatchLane& lane_;
  Proposer& proposer_;
  Tally& tally_;
  Strategy strategy_;
  Random& random_;
  Screen screen_;
  // By the schedule's time at which each may go.
  std::multimap<double, Entry> held_;
};

}  // namespace selfuzz::fuzz
