// Short scripts that call a host's binding; docs/check.md has their words.
#pragma once

#include <string>
#include <vector>

#include "check/lane.h"

namespace selfuzz::check {

struct Probe {
  std::string name;
  // Words with tabs between them.
  std::string script;
  // The answer. An error's position is checked only if it is given.
  std::string expected;
  // Whether a binding may lack one of its words, as one with no native conversion does.
  bool optional = false;
  // Whether only today's specification asks for it, so that older releases are excused.
  bool recent = false;
};

// Puts the probes that --only selects to every host that takes them. A checkout's host is reached
// through our adapter for its language, if there is one.
void run_probes(Lane& lane, std::vector<Probe> probes);

}  // namespace selfuzz::check
