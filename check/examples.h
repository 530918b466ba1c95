// Programs with a written answer, which is what most lanes come down to.
#pragma once

#include <vector>

#include "check/lane.h"
#include "corpus/formats.h"

namespace selfuzz::check {

// Modelled cost. Above it a case may take Python a tenth of a second, and --quick leaves it out.
inline constexpr uint64_t kCheapCost = 20'000;

struct Example {
  corpus::Case test;
  std::string file;
  // Whether the expectation is what --show prints, and not one of the .selt forms.
  bool shown = false;
  // For the hosts that take probes: one that does the work of the setup and the source.
  std::string probe;
  // A last line for a failure.
  std::string hint;
};

// Puts the examples that --only selects to the model and every host. The cheap ones of a group run
// in order in one process; each costly one is a task of its own, so a slow host uses every core.
void run_examples(Lane& lane, std::vector<Example> group);

// "got" and "want" lines for a failure's detail, after the source.
std::string describe_mismatch(std::string_view source, const harness::Answer& got,
                              std::string_view want);

}  // namespace selfuzz::check
