#pragma once

#include <memory>
#include <string>
#include <vector>

#include "triage/cause.h"
#include "triage/verdict.h"

namespace selfuzz::triage {

// Programs in the order in which they ran, shared by the hits that came after them.
using Programs = std::shared_ptr<const std::vector<std::string>>;

// A trial that has a verdict, and what can be told about it without asking a host.
struct Hit {
  Hit(Trial failed, std::span<const harness::HostInfo> roster);

  Trial trial;
  // With no needs.
  Cause shown;
  Features features;
  // The signature, and the constructs at which the errors point, or that may be slow.
  std::string look;
  // The batches before its own and then its own, of which it was number `place`.
  std::vector<Programs> batches;
  size_t place = 0;
};

}  // namespace selfuzz::triage
