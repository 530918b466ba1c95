#include "gen/mutators.h"
#include "gen/shrink/runs.h"

namespace selfuzz::gen {
namespace {

// Work that doubles with each level then takes a small program some tens of milliseconds.
constexpr size_t kLevels = 10;

// The result's expression inside one of its own slots, level upon level. Each level runs as the
// program did, so it costs in proportion unless a host evaluates or compiles that slot twice.
Mutant recurse(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site& result = specimen.result();
  if (!result.value) return std::nullopt;
  const Site* site = &specimen.pick(random);
  // What a step is given is what a host is likeliest to come back for.
  if (random.one_in(2)) {
    for (site = &result;
         site->node->kind == model::NodeKind::call && !site->node->children.empty();)
      ++site;
  }
  if (site <= &result || site->node->span.end > result.node->span.end) return std::nullopt;
  Wrapper level = specimen.between(*site, result);
  level.before += "(";
  level.after.insert(0, "; " + specimen.expression_at(*site).at(kListLevel) + ")");
  if (level.size() > shrink::kLongestUnit) return std::nullopt;
  return specimen.replace(builder, result, {level.around("0", kLevels), kAssignmentLevel});
}
const Registered<Mutator> kRecurseMutator({"recurse", 3, recurse, true, kLadderBudget});

}  // namespace
}  // namespace selfuzz::gen
