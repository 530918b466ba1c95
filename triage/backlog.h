#pragma once

#include <map>
#include <string>
#include <vector>

#include "triage/groups.h"
#include "triage/hit.h"

namespace selfuzz::triage {

// Decides which hits are worth looking into. Hits that look alike, and that the same fault would
// explain, share a pile. Each look that finds nothing new makes its pile wait for more hits than
// the last time, so a frequent fault costs little, and a new one behind it is still found.
class Backlog {
 public:
  struct Pick {
    Hit hit;
    std::string pile;
    // Whether some group would explain it.
    bool explained;
  };

  // Each is part of the one before: all that are due, the unexplained, and of those the ones whose
  // pile has yet to disappoint.
  enum class Wanted : uint8_t { any, unexplained, promising };

  explicit Backlog(Groups& groups) : groups_(groups) {}

  void add(Hit hit);
  // The most promising hits that are due: unexplained ones first, then from the piles that have
  // disappointed least. At most `per_pile` from each.
  std::vector<Pick> pick(size_t most, size_t per_pile, Wanted wanted);
  // A costly look that finds nothing counts as several.
  void report(const Pick& pick, bool found_something, double effort);

 private:
  struct Pile {
    bool explained = false;
    // The best first.
    std::vector<Hit> hits;
    size_t added = 0;
    size_t misses = 0;
    // Of the hits that showed nothing new.
    Features cleared;

    bool is_due() const;
  };

  std::string pile_of(const Hit& hit, bool& explained);
  void sort_out();

  Groups& groups_;
  size_t groups_seen_ = 0;
  std::map<std::string, Pile> piles_;
};

}  // namespace selfuzz::triage
