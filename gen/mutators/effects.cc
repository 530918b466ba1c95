// Edits that show what a host evaluates, how often, and what it shares.
#include "gen/expressions.h"
#include "gen/mutators.h"

namespace selfuzz::gen {
namespace {

using model::NodeKind;

bool is_within(const Site& inner, const Site& outer) {
  return outer.node->span.begin <= inner.node->span.begin &&
         inner.node->span.end <= outer.node->span.end;
}

// The program with a site replaced, and then a variable read.
Mutant then_read(const Specimen& specimen, Builder& builder, const Site& site,
                 const Expression& replacement, const Expression& variable) {
  const Wrapper rest = specimen.between(site, specimen.sites().front());
  const Expression program{rest.around(replacement.at(site.level)), kSequenceLevel};
  const bool is_caught = builder.random.one_in(3) && builder.vocabulary.has("??");
  return specimen.with_source(builder.finish(comma_list(
      {is_caught ? binary(model::Op::coalesce, program, number_literal(0)) : program, variable})));
}

// Changes the program's data once its result is made, and before that is read.
Mutant write_afterwards(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site& result = specimen.result();
  const Site* source = nullptr;
  for (int tries = 0; source == nullptr || !is_within(*source, result); ++tries) {
    if (tries == 6) return std::nullopt;
    source = specimen.pick(random, [](const Site& site) {
      const model::Node& node = *site.node;
      return site.value && (is_data(node) || node.kind == NodeKind::number ||
                            (node.kind == NodeKind::variable && !node.text.starts_with('_')));
    });
  }
  while (source != &result && is_data(*specimen.parent_of(*source).node))
    source = &specimen.parent_of(*source);
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, result);
  Expression name = specimen.expression_at(*source);
  if (source->node->kind != NodeKind::variable) name = builder.define(name);
  const Place root{name, source->value.value_or(model::Value())};
  const Site* held = &result;
  if (source != &result && random.one_in(3)) held = &specimen.parent_of(*source);
  const Expression reader{specimen.between(*source, *held).around(name.text),
                          specimen.expression_at(*held).level};
  const Expression write =
      random.percent(70) ? make_scribble(builder, root) : make_write_under(builder, root);
  return specimen.replace(builder, *held, read_after_write(builder, reader, write));
}
const Registered<Mutator> kLateWriteMutator({"late-write", 4, write_afterwards});

Mutant count_evaluations(const Specimen& specimen, Builder& builder) {
  const Site& site = specimen.pick(builder.random);
  const Expression counter{"TIMES"};
  builder.add_statement(assignment(counter, number_literal(0)));
  const Expression counted = sequence(
      {assignment(counter, number_literal(1), model::Op::add), specimen.expression_at(site)});
  return then_read(specimen, builder, site, counted, counter);
}
const Registered<Mutator> kCounterMutator({"counter", 1, count_evaluations});

Mutant assign_in_passing(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  // Whether a name is sure to be assigned is hardest to tell under what is lazy.
  const Site* site = &specimen.pick(random);
  for (int tries = 0; tries < 4; ++tries) {
    const model::Node& around = *specimen.parent_of(*site).node;
    if (around.kind == NodeKind::binary || (around.builtin != nullptr && around.builtin->lazy))
      break;
    site = &specimen.pick(random);
  }
  const Expression name{"KEPT"};
  const Mutant program =
      then_read(specimen, builder, *site, assignment(name, specimen.expression_at(*site)), name);
  return random.percent(75) ? observe(Specimen(*program), builder) : program;
}
const Registered<Mutator> kSideStoreMutator({"side-store", 2, assign_in_passing});

}  // namespace
}  // namespace selfuzz::gen
