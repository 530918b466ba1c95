#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "triage/groups.h"
#include "triage/hit.h"

namespace selfuzz::triage {

// A program that holds what a recorded fault needs may fail for another reason too. With that
// construct replaced by its value, one host call tells: whatever still fails is something else.
class Residues {
 public:
  explicit Residues(Groups& groups) : groups_(groups) {}

  // At most `most` such programs, from the explained hits with the rarest features.
  std::vector<Trial> of(std::span<const Hit> hits, size_t most);

 private:
  Groups& groups_;
  // How many hits have had each feature.
  std::map<std::string, size_t, std::less<>> counts_;
};

}  // namespace selfuzz::triage
