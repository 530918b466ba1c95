// Edits to the shape of the tree.
#include <ranges>

#include "gen/calls.h"
#include "gen/expressions.h"
#include "gen/mutators.h"
#include "gen/steps.h"
#include "model/parser.h"

namespace selfuzz::gen {
namespace {

using model::NodeKind;
using model::Role;

bool is_operation(const Site& site) {
  return site.node->kind == NodeKind::call ||
         (site.node->kind == NodeKind::binary && !site.node->lowered);
}

Expressions operands_of(const Specimen& specimen, const Site& site) {
  Expressions operands;
  for (const model::Node& child : site.node->children) {
    operands.push_back(specimen.expression_at({&child}));
  }
  return operands;
}

Expression recall(const model::Node& original, std::string_view name,
                  const Expressions& arguments) {
  return original.piped && !arguments.empty() ? piped(name, arguments) : call(name, arguments);
}

Mutant wrap(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site = specimen.pick(random, is_operation);
  if (site == nullptr || random.one_in(4)) site = &specimen.pick(random);
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, *site);
  const Expression inner = specimen.expression_at(*site);
  if (site->value && site->value->size() > 0 && random.percent(60)) {
    builder.style.pipes = 95;
    return specimen.replace(builder, *site, add_steps(builder, inner, 1));
  }
  if (random.percent(60)) return specimen.replace(builder, *site, make_consumer(builder, inner, 1));
  builder.offer(inner);
  return specimen.replace(builder, *site,
                          make_operation(builder, *random.pick(builder.vocabulary.operators()), 1));
}
const Registered<Mutator> kWrapMutator({"wrap", 5, wrap});

Mutant hoist(const Specimen& specimen, Builder& builder) {
  const Site& site = specimen.pick(builder.random);
  return specimen.replace(builder, specimen.sites()[site.parent], specimen.expression_at(site));
}
const Registered<Mutator> kHoistMutator({"hoist", 1, hoist});

Mutant swap_operation(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site = specimen.pick(random, is_operation);
  if (site == nullptr) return std::nullopt;
  const model::Node& node = *site->node;
  const Expressions operands = operands_of(specimen, *site);
  if (node.kind == NodeKind::binary) {
    const model::Op op = random
                             .pick(builder.vocabulary.operators_yielding(
                                 basic_role(model::describe(node.op).result)))
                             ->op;
    const bool is_prefix = op == model::Op::negate || op == model::Op::logical_not;
    return specimen.replace(builder, *site,
                            is_prefix ? binary(node.op, operands[1], operands[0])
                                      : binary(op, operands[0], operands[1]));
  }
  if (operands.empty()) return std::nullopt;
  Builder::Scope scope(builder);
  specimen.introduce(builder, scope, *site);
  const std::vector<Role> roles = choose_roles(random, *node.builtin);
  const model::Builtin& other = *random.pick(
      builder.vocabulary.builtins_taking(roles.empty() ? Role::any : basic_role(roles[0])));
  const bool same_arguments = choose_roles(random, other).size() == operands.size();
  return specimen.replace(builder, *site,
                          same_arguments ? recall(node, other.name, operands)
                                         : make_call(builder, other, 1, {operands[0]}));
}
const Registered<Mutator> kOperationMutator({"operation", 4, swap_operation});

Mutant edit_arguments(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const Site* site = specimen.pick(random, [](const Site& candidate) {
    return candidate.node->kind == NodeKind::call && !candidate.node->children.empty();
  });
  if (site == nullptr) return std::nullopt;
  Expressions arguments = operands_of(specimen, *site);
  const auto at = arguments.begin() + random.below(arguments.size());
  const Expression other = random.pick(arguments);
  switch (random.below(6)) {
    case 0:
      arguments.erase(at);
      break;
    case 1:
      arguments.insert(at + 1, other);
      break;
    case 2:
      arguments.insert(at + 1, {random.pick({"X", "_", "\"DESC\"", "1"})});
      break;
    case 3:
      *at = other;
      break;
    default:
      std::swap(*at, arguments[random.below(arguments.size())]);
  }
  return specimen.replace(builder, *site, recall(*site->node, site->node->text, arguments));
}
const Registered<Mutator> kArgumentsMutator({"arguments", 2, edit_arguments});

// Makes two names one, wherever they stand: as a variable, a binder or a field.
Mutant rename(const Specimen& specimen, Builder& builder) {
  Random& random = builder.random;
  const auto is_name = [](const Site& site) {
    return site.node->kind == NodeKind::variable ||
           (site.node->kind == NodeKind::text && !site.node->lowered &&
            site.node->text.size() <= 2);
  };
  const Site* from = specimen.pick(random, is_name);
  if (from == nullptr) return std::nullopt;
  std::string name = random.one_in(2)
                         ? specimen.pick(random, is_name)->node->text
                         : random.pick({"_", "_K", "_1", "_2", "A", "a", "B", "b", "X", "x"});
  if (from->node->kind == NodeKind::text) name = text_literal(name).text;
  if (random.one_in(3)) return specimen.replace(builder, *from, {name});
  std::string source = specimen.source();
  const std::string_view old_name = from->node->span.in(specimen.source());
  for (const model::Span token : std::views::reverse(model::rough_tokens(specimen.source()))) {
    if (token.in(specimen.source()) == old_name) source.replace(token.begin, token.size(), name);
  }
  return specimen.with_source(source);
}
const Registered<Mutator> kRenameMutator({"rename", 2, rename});

}  // namespace

Mutant splice(const Specimen& specimen, const Specimen& donor, Builder& builder) {
  Random& random = builder.random;
  // One program after the other, which may fail and leave something behind.
  if (random.one_in(8) && builder.vocabulary.has("??")) {
    builder.add_statement(binary(model::Op::coalesce, {donor.source(), kSequenceLevel}, {"0"}),
                          {"0"});
    return specimen.with_source(builder.finish({specimen.source(), kListLevel}));
  }
  const Site& site = specimen.pick(random);
  const auto role_at = [](const Site& where) {
    return where.value ? role_of(*where.value) : Role::any;
  };
  const Site* graft = &donor.pick(random);
  for (int tries = 0; tries < 6 && role_at(*graft) != role_at(site); ++tries)
    graft = &donor.pick(random);
  // A step keeps the list that it is grafted onto.
  const model::Node& node = *graft->node;
  if (node.kind == NodeKind::call && !node.children.empty() && random.one_in(2)) {
    Expressions arguments = operands_of(donor, *graft);
    arguments[0] = specimen.expression_at(site);
    return specimen.replace(builder, site, recall(node, node.text, arguments));
  }
  return specimen.replace(builder, site, donor.expression_at(*graft));
}

}  // namespace selfuzz::gen
