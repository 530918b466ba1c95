// Edits that nest one slot of any program, in its text or in its value.
#include <algorithm>

#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/ladder.h"
#include "gen/mutators.h"
#include "model/limits.h"
#include "model/opinion.h"

namespace selfuzz::gen {
namespace {

constexpr uint64_t kAimingBudget = 2'000;
constexpr size_t kLongestChain = 280'000;

// The constructs that are neither operator nor call.
Wrapper plain_shape(Random& random) {
  return random.pick<Wrapper>({{"(", ")"},
                               {"A = ", ""},
                               {"A[1] = ", ""},
                               {"A[", "]"},
                               {"", "[1]"},
                               {"\"{", "}\""},
                               {"(", ", 1)"},
                               {"(1; ", ")"},
                               {"A += ", ""},
                               {"A[", "] = 1"},
                               {"1; ", ""},
                               {"", ", 1"}});
}

// The shortest link that keeps this kind of value, since a host's time goes by the token.
Wrapper plain_link(Builder& builder, const Site& site) {
  Random& random = builder.random;
  switch (site.value && random.percent(80) ? role_of(*site.value) : model::Role::any) {
    case model::Role::boolean:
      return {"", random.percent(70) ? " AND TRUE" : " OR FALSE"};
    case model::Role::number:
      return {"", random.pick({"+0", "+0", "*1", "&\"\""})};
    case model::Role::text:
      return {"", "&\"\""};
    default:
      return {"", random.pick({"+1", "&1", "[1]", "[1]", ".>ABS"})};
  }
}

// Empty if what was made does not hold the slot just once.
Wrapper fresh_wrapper(Builder& builder, const model::Value& inside) {
  Random& random = builder.random;
  const Expression hole{"HOLE"};
  Builder scratch(random, builder.vocabulary);
  scratch.style.misfits = scratch.style.failures = scratch.style.writes = 0;
  Builder::Scope scope(scratch);
  scope.bind(hole.text, inside);
  Expression around = hole;
  for (int layers = random.pick({1, 1, 2}); layers > 0; --layers) {
    switch (random.below(8)) {
      case 0:
        around = {plain_shape(random).around(around.text)};
        break;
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
  if (at == std::string::npos || at != around.text.rfind(hole.text)) return {};
  return {around.text.substr(0, at), around.text.substr(at + hole.text.size())};
}

// A construct that can hold itself in a slot: a new one, or what the program has around the site.
Wrapper some_wrapper(const Specimen& specimen, const Site& site, Builder& builder) {
  Random& random = builder.random;
  if (random.one_in(4)) return plain_link(builder, site);
  if (random.one_in(8) && site.value && role_of(*site.value) == model::Role::boolean)
    return {"", " AND " +
                    specimen.expression_at(site).at(model::describe(model::Op::logical_not).level)};
  if (!random.one_in(3)) return fresh_wrapper(builder, site.value.value_or(model::Value()));
  const Site* outer = &specimen.parent_of(site);
  if (random.one_in(4)) outer = &specimen.parent_of(*outer);
  return specimen.between(site, *outer);
}

// Running out of budget counts as failing in any way.
bool fails(const std::string& program, std::string_view error = "!") {
  const auto line = model::opinion_of(program, kAimingBudget + 4 * program.size()).line;
  return !line || line->starts_with(error);
}

// Mostly in an argument of a builtin that binds names, since hosts walk those for themselves.
const Site& pump_site(const Specimen& specimen, Random& random) {
  for (int tries = random.percent(65) ? 12 : 0; tries > 0; --tries) {
    const Site& site = specimen.pick(random);
    const Site* around = &specimen.parent_of(site);
    if (around->node->kind == model::NodeKind::binary) around = &specimen.parent_of(*around);
    if (around->node->builtin != nullptr && around->node->builtin->binds) return site;
  }
  return specimen.pick(random);
}

}  // namespace

Mutant chain(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site& site = pump_site(specimen, random);
  // Far past the cap, the parser stops all that nests alike. Only a chain gets to the walks behind
  // it.
  Wrapper wrapper = plain_link(builder, site);
  if (random.one_in(5)) {
    const Wrapper other = some_wrapper(specimen, site, builder);
    if (other.size() > 0 && other.size() < 20 && (other.before.empty() || random.one_in(2)))
      wrapper = other;
  }
  // What overflows a stack overflows it at any greater length too, so these are the lengths that
  // pass an interpreter's limit, a virtual machine's and a native stack's.
  const size_t count = std::min(random.percent(85)   ? random.between(4'000, 4'500)
                                : random.percent(35) ? 25'000
                                                     : kLongestChain,
                                kLongestChain / wrapper.size());
  std::string text = wrapper.around(specimen.expression_at(site).text, count);
  if (random.one_in(6)) text = "A" + repeated("[1]", std::min<size_t>(count, 25'000)) + " = 1";
  if (random.one_in(6)) text = "(" + plain_shape(random).around(text) + ")";
  return specimen.replace(builder, site, {text, kAssignmentLevel});
}
const Registered<Mutator> kChainMutator({"chain", 3, chain, true, kLadderBudget});

// A value that is nested by first children still reads as its scalar, so the program does what it
// did, on data at the depth cap.
Mutant deepen(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site = specimen.pick(random, [](const Site& candidate) {
    return candidate.value && (candidate.node->children.empty() || is_data(*candidate.node));
  });
  for (int tries = 0; site != nullptr && tries < 8; ++tries) {
    if (is_data(*specimen.parent_of(*site).node)) break;
    site = specimen.pick(random, [](const Site& cell) { return cell.value.has_value(); });
  }
  if (site == nullptr) return std::nullopt;
  int64_t depth = model::kMaxDepth - random.pick({1, 1, 1, 1, 2, 3});
  for (const Site* at = site; at != specimen.sites().data(); at = &specimen.parent_of(*at)) {
    if (!is_data(*specimen.parent_of(*at).node)) break;
    --depth;
  }
  model::Value leaf = *site->value;
  while (leaf.size() > 0) leaf = leaf.child(0);
  builder.add_statement(assignment({"DEEP" + repeated("[1]", depth)}, literal_of(leaf)), {"0"});
  const Site& result = specimen.result();
  // A result too deep to dump would hide what came before.
  const Wrapper counted = random.percent(75) ? Wrapper{"COUNT(", ")"} : Wrapper{};
  const model::Span slot = site->node->span;
  const model::Span last = result.node->span;
  std::string source = specimen.source();
  source.insert(last.end, counted.after).insert(last.begin, counted.before);
  source.replace(slot.begin + (slot.begin >= last.begin ? counted.before.size() : 0), slot.size(),
                 "DEEP");
  return specimen.with_source(builder.finish({source, kListLevel}));
}
const Registered<Mutator> kDeepenMutator({"deepen", 3, deepen, true, kLadderBudget});

Mutant pump(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site& site = pump_site(specimen, random);
  std::string core = specimen.expression_at(site).text;
  // Half the depth behind another construct, where a host's count may start again.
  if (random.one_in(5)) {
    const std::string half = plain_link(builder, site).around(core, model::kMaxDepth * 2 / 3);
    core = "(" + plain_shape(random).around(half) + ")";
    if (random.one_in(2)) core = "LEN" + core;
  }
  Wrapper wrapper;
  const bool dead = random.one_in(12);
  const auto pumped = [&](size_t count) {
    // Left bare, a chain joins the operators around it; the nesting is the point, not the value.
    Expression nest{wrapper.around(core, count), kAssignmentLevel};
    if (dead) nest = call("IF", {{"FALSE"}, nest, specimen.expression_at(site)});
    return specimen.replace(builder, site, nest);
  };
  // An early error would hide the levels past it.
  const bool must_run = random.percent(85);
  const size_t longest = random.pick({12, 20, 20, 40});
  for (int tries = 0;
       wrapper.size() == 0 || wrapper.size() > longest || (must_run && fails(pumped(6))); ++tries) {
    if (tries == 12) return std::nullopt;
    wrapper = some_wrapper(specimen, site, builder);
  }
  // Enough to show time that doubles with each level.
  if (random.one_in(5)) return pumped(random.between(12, 22));
  const int64_t limit = first_count(model::kMaxDepth + 1,
                                    [&](size_t count) { return fails(pumped(count), "!E_DEPTH"); });
  std::string program =
      pumped(std::max<int64_t>(1, limit + random.pick({-1, -1, -1, 0, 0, 0, 1, -2, 5, 50})));
  // dependencies() has the same cap.
  return random.one_in(8) ? observe(Specimen(program), builder) : program;
}
const Registered<Mutator> kPumpMutator({"pump", 5, pump, true, kLadderBudget});

}  // namespace selfuzz::gen
