#include "bench/ruler/faults.h"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "bench/ruler/scripts.h"
#include "corpus/hash.h"
#include "decimal/random.h"
#include "harness/packages.h"

namespace selfuzz::ruler {
namespace {

// The kinds take turns, since an even draw over all sites would hold hardly any dropped copy.
constexpr std::string_view kTurns[] = {
    "operator", "constant", "statement", "boundary", "operator", "constant",  "statement",
    "boundary", "operator", "copy",      "operator", "constant", "statement", "boundary",
    "operator", "constant", "statement", "operator", "constant", "statement"};

}  // namespace

std::vector<Fault> all_faults() {
  std::vector<Fault> faults;
  const auto listing = script_results("fault_sites.py", {}) / "output.json";
  for (const auto& site : nlohmann::json::parse(corpus::read_file(listing))) {
    faults.push_back({.site = faults.size(),
                      .kind = site.at("kind"),
                      .line = site.at("line"),
                      .edit = {.file = site.at("file").get<std::string>(),
                               .before = site.at("before"),
                               .after = site.at("after"),
                               .offset = site.at("offset").get<size_t>()}});
  }
  return faults;
}

std::vector<Fault> draw_faults(size_t count, uint64_t seed) {
  const std::vector<Fault> all = all_faults();
  if (count > all.size()) {
    throw std::runtime_error(fmt::format("the host has only {} faults to plant", all.size()));
  }
  std::map<std::string_view, std::vector<const Fault*>> left;
  for (const Fault& fault : all) left[fault.kind].push_back(&fault);
  Random random(seed);
  std::vector<Fault> drawn;
  for (size_t turn = 0; drawn.size() < count; ++turn) {
    auto& choices = left[kTurns[turn % std::size(kTurns)]];
    if (choices.empty()) continue;
    std::swap(choices[random.below(choices.size())], choices.back());
    drawn.push_back(*choices.back());
    choices.pop_back();
  }
  return drawn;
}

std::string digest_of(std::span<const Fault> faults) {
  std::string text(harness::kPinnedVersion);
  for (const Fault& fault : faults) {
    const harness::HostEdit& edit = fault.edit;
    text += fmt::format("\n{} {} {} {}", edit.file.string(), *edit.offset, edit.before, edit.after);
  }
  return corpus::hash_name(text);
}

}  // namespace selfuzz::ruler
