#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "decimal/random.h"

namespace selfuzz::fuzz {

// Programs that were first to reach a branch of a host. One program through a rare branch shows
// little of what is wrong in it, so these are mutated the more, the longer they took to find.
class Frontier {
 public:
  // `age` is how many programs the hosts had run by then.
  void add(std::string program, uint64_t age);
  // Null while it is empty.
  const std::string* pick(Random& random);

 private:
  struct Lead {
    std::string program;
    double age;
    double picks = 1;
  };

  std::vector<Lead> leads_;
};

}  // namespace selfuzz::fuzz
