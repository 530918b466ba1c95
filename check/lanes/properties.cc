#include <fmt/format.h>

#include <cctype>
#include <map>
#include <utility>

#include "check/examples.h"
#include "check/laws.h"
#include "corpus/hash.h"

namespace selfuzz::check {
namespace {

constexpr size_t kTrialsPerLaw = 24;

// Hosts fold literals while compiling and compute with variables while running, so trials take
// turns at each.
std::string instance_of(const Law& law, Random& random, bool through_variables) {
  std::map<char, std::string> values;
  std::string assignments, claim;
  for (size_t at = 0; at < law.claim.size(); ++at) {
    if (law.claim[at] != '@') {
      claim += law.claim[at];
      continue;
    }
    const char letter = law.claim[++at];
    const std::string variable(1, std::toupper(letter));
    if (!values.contains(letter)) {
      values[letter] = law_value(letter, random);
      assignments += fmt::format("{} = {}; ", variable, values[letter]);
    }
    claim += through_variables ? variable : values[letter];
  }
  return through_variables ? assignments + claim : claim;
}

}  // namespace

void plan_properties(Lane& lane) {
  const uint64_t seed = lane.options().seed;
  // A stock runner starts once for each group.
  constexpr size_t kGroupSize = 300;
  std::vector<Example> group;
  for (const Law& law : all_laws()) {
    for (size_t trial = 1; trial <= kTrialsPerLaw; ++trial) {
      // Each has a seed of its own, so it is the same alone as among the others.
      const std::string name = fmt::format("{}/{:02}", law.name, trial);
      Random random(corpus::hash(name, seed));
      const std::string source = instance_of(law, random, trial % 2 == 0);
      if (lane.hosts().language().allows(source)) {
        group.push_back(
            {.test = {.name = name, .source = source, .expectation = "bool TRUE"},
             .hint = fmt::format("repeat: selfuzz check properties --seed {} --only {} {}", seed,
                                 name, corpus::printable(lane.options().roster.flags()))});
      } else if (lane.selects(name)) {
        for (const size_t host : lane.hosts().all())
          lane.record({lane.hosts().name(host), name, Outcome::left_out,
                       "laws with a builtin that some host lacks"});
      }
    }
    if (group.size() >= kGroupSize) run_examples(lane, std::exchange(group, {}));
  }
  run_examples(lane, std::move(group));
}

}  // namespace selfuzz::check
