#include "fuzz/frontier.h"

#include <cmath>

namespace selfuzz::fuzz {
namespace {

constexpr int kContestants = 6;
constexpr size_t kPlainBytes = 20;

}  // namespace

void Frontier::add(std::string program, uint64_t age) {
  leads_.push_back({std::move(program), static_cast<double>(age)});
}

const std::string* Frontier::pick(Random& random) {
  if (leads_.empty()) return nullptr;
  const auto claim = [](const Lead* lead) {
    // In a long program, most edits miss what made it new.
    return std::sqrt(lead->age / static_cast<double>(kPlainBytes + lead->program.size())) /
           lead->picks;
  };
  Lead* best = &leads_[random.below(leads_.size())];
  for (int contestant = 1; contestant < kContestants; ++contestant) {
    Lead* other = &leads_[random.below(leads_.size())];
    if (claim(other) > claim(best)) best = other;
  }
  ++best->picks;
  return &best->program;
}

}  // namespace selfuzz::fuzz
