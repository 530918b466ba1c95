// For tests and benchmarks: faults to plant in the real Python host, and a bench to try them on.
#pragma once

#include <string>
#include <vector>

#include "harness/planted_host.h"
#include "triage/examiner.h"

namespace selfuzz::triage {

// Five wrong values with one signature, so only their programs tell them apart.
inline std::vector<harness::HostEdit> five_faults() {
  return {
      {"builtins/text.py", "Value.int(len(a.text(0)))",
       "Value.int(len(a.text(0)) + (len(a.text(0)) > 0))"},
      {"builtins/text.py", "a.text(0)[::-1]", "a.text(0)[::-1].replace(' ', '')"},
      {"builtins/text.py", "_trim(a.text(0), True, False)", "_trim(a.text(0), True, True)"},
      {"builtins/text.py", "_ascii_case(a.text(0), False)", "a.text(0).lower()"},
      {"decimal.py", "return 0 if is_zero(d) else (-1 if d.neg else 1)",
       "return -1 if d.neg else 1"},
  };
}

// Makes BACKWARDS run a Python statement first. It may use the argument `x` and a list, `state`.
inline harness::HostEdit before_backwards(const std::string& statement) {
  return {"builtins/text.py",
          "define('BACKWARDS', 1, 1, fn=lambda a, ctx: Value.text(a.text(0)[::-1]))",
          "import os, time\nstate = []\ndef _backwards(a, ctx):\n    x = a.text(0)\n    " +
              statement +
              "\n    return Value.text(x[::-1])\ndefine('BACKWARDS', 1, 1, fn=_backwards)"};
}

// A planted Python host named "planted", beside others if wanted.
struct PlantedBench {
  explicit PlantedBench(const std::vector<harness::HostEdit>& edits,
                        harness::RosterOptions others = {})
      : host(edits), roster([&] {
          others.hosts.insert(others.hosts.begin(), host.host_option());
          return others;
        }()) {}

  std::vector<Trial> examine(const std::vector<std::string>& programs) {
    std::vector<Trial> trials;
    trials.reserve(programs.size());
    for (const std::string& program : programs) trials.push_back({program});
    examiner.examine(trials, {});
    return trials;
  }
  Trial examine_one(const std::string& program) { return examine({program}).front(); }

  harness::PlantedHost host;
  harness::Roster roster;
  HostExaminer examiner{roster};
};

}  // namespace selfuzz::triage
