// Edits that take one slot of any program up a ladder.
#include <algorithm>

#include "gen/calls.h"
#include "gen/expressions.h"
#include "gen/ladder.h"
#include "gen/mutators.h"
#include "model/limits.h"
#include "model/opinion.h"

namespace selfuzz::gen {
namespace {

using model::Role;

// The bytes that pumping may add: mostly a little past the depth cap, sometimes past a stack.
constexpr size_t kShortPump = 12'000;
constexpr size_t kLongPump = 100'000;
constexpr uint64_t kAimingBudget = 2'000;
constexpr size_t kLongestUnit = 40;

enum class Height : uint8_t { low, at_cap, far };

// The text on either side of a slot, in a construct that can hold itself there.
struct Wrapper {
  std::string before;
  std::string after;
};

std::optional<Wrapper> fresh_wrapper(Builder& builder, const model::Value& inside) {
  Random& random = builder.random;
  const Expression hole{"HOLE"};
  Builder scratch(random, builder.vocabulary);
  scratch.style.misfits = scratch.style.failures = scratch.style.writes = 0;
  Builder::Scope scope(scratch);
  scope.bind(hole.text, inside);
  Expression around = hole;
  for (int layers = random.pick({1, 1, 2}); layers > 0; --layers) {
    switch (random.below(8)) {
      case 0: {
        // The constructs that are neither operator nor call.
        std::string shape = random.pick({"(@)", "A = @", "A[1] = @", "A[@]", "@[1]", "\"{@}\"",
                                         "(@, 1)", "(1; @)", "A += @", "A[@] = 1", "1; @", "@, 1"});
        around = {shape.replace(shape.find('@'), 1, around.text)};
        break;
      }
      case 1:
        around = disguised(scratch, around);
        break;
      case 2:
      case 3:
        scratch.offer(around);
        around = make_operation(scratch, *random.pick(builder.vocabulary.operators()), 1);
        break;
      case 4:
        scratch.offer(around);
        around = make_call(scratch, *random.pick(builder.vocabulary.builtins()), 1);
        break;
      default:
        around = make_consumer(scratch, around, 1);
    }
  }
  const size_t at = around.text.find(hole.text);
  if (at == std::string::npos || at != around.text.rfind(hole.text)) return std::nullopt;
  return Wrapper{around.text.substr(0, at), around.text.substr(at + hole.text.size())};
}

// What the program itself has between a site and the one or two around it.
Wrapper own_wrapper(const Specimen& specimen, const Site& site, Random& random) {
  const Site* outer = &specimen.sites()[site.parent];
  if (random.one_in(4)) outer = &specimen.sites()[outer->parent];
  const model::Span inner = site.node->span;
  return {std::string(model::Span{outer->node->span.begin, inner.begin}.in(specimen.source())),
          std::string(model::Span{inner.end, outer->node->span.end}.in(specimen.source()))};
}

// Running out of budget counts as failing in any way.
bool fails(const std::string& program, std::string_view error = "!") {
  const auto line = model::opinion_of(program, kAimingBudget + 4 * program.size()).line;
  return !line || line->starts_with(error);
}

// Half the time an argument of a builtin that binds names, since hosts walk those for themselves.
const Site& pump_site(const Specimen& specimen, Random& random) {
  for (int tries = random.one_in(2) ? 12 : 0; tries > 0; --tries) {
    const Site& site = specimen.pick(random);
    const model::Builtin* around = specimen.sites()[site.parent].node->builtin;
    if (around != nullptr && around->binds) return site;
  }
  return specimen.pick(random);
}

}  // namespace

Mutant pump(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site& site = pump_site(specimen, random);
  Wrapper wrapper;
  const Expression core = specimen.expression_at(site);
  const bool dead = random.one_in(12);
  const auto pumped = [&](size_t count) {
    // Left bare, a chain joins the operators around it; the nesting is the point, not the value.
    Expression chain{repeated(wrapper.before, count) + core.text + repeated(wrapper.after, count),
                     kAssignmentLevel};
    if (dead) chain = call("IF", {{"FALSE"}, chain, core});
    return specimen.replace(builder, site, chain);
  };
  const Height height = random.pick(
      {Height::low, Height::at_cap, Height::at_cap, Height::at_cap, Height::far, Height::far});
  // Far past the cap, the parser stops all that nests alike. Only a chain gets to the walks behind
  // it.
  const bool must_chain = height == Height::far && random.percent(85);
  // An early error would hide the levels past it.
  const bool must_run = !must_chain && random.percent(85);
  size_t unit = 0;
  for (int tries = 0; unit == 0 || unit > kLongestUnit || (must_chain && !wrapper.before.empty()) ||
                      (must_run && fails(pumped(6)));
       ++tries) {
    if (tries == 12) return std::nullopt;
    wrapper = random.one_in(3)
                  ? own_wrapper(specimen, site, random)
                  : fresh_wrapper(builder, site.value.value_or(model::Value())).value_or(Wrapper{});
    unit = wrapper.before.size() + wrapper.after.size();
  }
  // Enough to show time that doubles with each level.
  if (height == Height::low) return pumped(random.between(18, 40));
  if (height == Height::far) {
    const size_t most = (random.one_in(4) ? kLongPump : kShortPump) / unit;
    return pumped(rung(random, std::min<size_t>(most, 2 * model::kMaxDepth), most));
  }
  const int64_t limit = first_count(model::kMaxDepth + 1,
                                    [&](size_t count) { return fails(pumped(count), "!E_DEPTH"); });
  return pumped(std::max<int64_t>(1, limit + random.pick({-1, -1, -1, 0, 0, 0, 1, -2, 5, 50})));
}

Mutant enlarge(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site =
      specimen.pick(random, [](const Site& candidate) { return candidate.value.has_value(); });
  if (site == nullptr) return std::nullopt;
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, *site);
  const Role role = role_of(*site->value);
  if (role == Role::boolean) return std::nullopt;
  if (random.percent(role == Role::list ? 75 : 25)) {
    const Expression deep = define_deep_value(builder);
    return specimen.replace(builder, *site, random.one_in(3) ? indexed(deep, {"1"}) : deep);
  }
  const size_t size = rung(random, 100,
                           role == Role::list     ? 2'000
                           : role == Role::number ? longest_number(builder)
                                                  : 100'000);
  return specimen.replace(builder, *site, large_value(builder, role, number_literal(size)));
}

}  // namespace selfuzz::gen
