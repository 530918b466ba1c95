#pragma once

#include <functional>
#include <vector>

#include "triage/groups.h"
#include "triage/hit.h"
#include "triage/lab.h"
#include "triage/reducer.h"

namespace selfuzz::triage {

// What came of looking into a hit.
struct Outcome {
  // Null if the fault does not show in a fresh process.
  Group* group = nullptr;
  // Whether this gave the group its record.
  bool is_first = false;
  std::vector<Trial> strays;
  double effort = 0;
};

// Confirms, reduces and groups hits, and keeps the record of each group that it meets.
class Inquiry {
 public:
  // `keep` stores a record, and returns it as stored.
  Inquiry(Lab& lab, Groups& groups, std::function<corpus::Finding(corpus::Finding)> keep)
      : lab_(lab), groups_(groups), keep_(std::move(keep)) {}

  // A thorough look goes on reducing a program whose group is already clear.
  Task<Outcome> look_into(const Hit& hit, bool thorough);
  // For a hit that does not show alone. Restarts the hosts, so no task may be running.
  Outcome look_into_history(const Hit& hit);
  // Records a hit as it is: in `group`, or else in one of its own.
  Outcome take_as_it_is(const Hit& hit, Group* group);

 private:
  Cause shown_by(const Trial& trial) const;
  bool would_slide(const Trial& from, const Trial& to);
  Task<std::optional<Trial>> confirm(std::vector<Trial> trail, Outcome& outcome);
  // Confirms the simplest program of a reduction that it can, and settles it. False if none shows.
  Task<bool> record(const Hit& hit, Reduction reduction, Cause cause, std::string nearby,
                    Outcome& outcome);
  void settle(corpus::Finding finding, Cause cause, Outcome& outcome);

  Lab& lab_;
  Groups& groups_;
  std::function<corpus::Finding(corpus::Finding)> keep_;
};

}  // namespace selfuzz::triage
