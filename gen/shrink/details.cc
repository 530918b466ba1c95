// Steps that keep a program's shape and make its parts plain, so that one cause gives one program.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "gen/shrink/steps.h"

namespace selfuzz::gen::shrink {
namespace {

using model::NodeKind;

Expressions operands_of(const Subject& subject, const Site& site) {
  Expressions operands;
  for (const size_t child : site.children) {
    operands.push_back(expression_of(subject, subject.sites()[child]));
  }
  return operands;
}

Expressions plain_values_for(const Site& site) {
  Expressions values = {{"1"}, {"0"}, {"2"}, {"_"}, {"\"\""}, {"\"a\""}, {"TRUE"}, {"NULL"}};
  if (site.failed) values.push_back({"A"});
  if (const auto literal = literal_of(site)) values.push_back(*literal);
  if (!site.value) return values;
  const std::string_view scalar = site.value->scalar();
  if (scalar.starts_with('-')) values.push_back(number_literal(-1));
  if (scalar.contains('.')) values.insert(values.end(), {{"1.1"}, {"1.0"}, {"0.1"}, {"0.5"}});
  if (site.most_children > 1) {
    for (const char* pair : {"1, 1", "1, 0", "0, 1"}) values.push_back({pair, kListLevel});
  }
  if (site.most_children > 0) values.push_back({"LIST(1)"});
  // One way to make each large value, however the program made it.
  if (site.longest_scalar >= kLeastRunBytes) {
    for (const char* unit : {"1", "9", "\"a\""}) {
      values.push_back({fmt::format("REPEAT({}, {})", unit, site.longest_scalar)});
    }
  }
  if (site.most_children >= kLeastRunCount) {
    values.push_back({fmt::format("BTL(REPEAT(1, {}))", site.most_children)});
  }
  return values;
}

// Equal parts, such as a key and its uses, may only change together.
void add_plain_values(const Subject& subject, Steps& steps) {
  std::map<std::string_view, std::vector<const Site*>> alike;
  const auto sites = editable_sites(subject);
  for (const Site* site : sites) alike[subject.text(*site)].push_back(site);
  for (const Site* site : sites) {
    if (!site->parent) continue;
    const auto& twins = alike[subject.text(*site)];
    const bool is_name = site->node->kind == NodeKind::variable;
    for (const Expression& value : plain_values_for(*site)) {
      if (twins.size() > 1 && twins.front() == site && !is_name) {
        Step& together = steps.emplace_back();
        for (const Site* twin : twins) together.splices.push_back(replace(subject, *twin, value));
      }
      steps.push_back({{replace(subject, *site, value)}});
    }
  }
}

Expression as_joins(const Subject& subject, const Site& piece) {
  if (piece.node->kind == NodeKind::text) return {spelled(piece.node->text)};
  if (!piece.node->lowered) return expression_of(subject, piece);
  return binary(model::Op::concatenate, as_joins(subject, subject.sites()[piece.children[0]]),
                as_joins(subject, subject.sites()[piece.children[1]]));
}

void add_plain_spellings(const Subject& subject, const Site& site, Steps& steps) {
  const model::Node& node = *site.node;
  if (node.parenthesised && subject.text(site).starts_with('(')) {
    steps.push_back(
        {{{{site.span.begin, site.span.begin + 1}, ""}, {{site.span.end - 1, site.span.end}, ""}}});
  }
  const auto offer = [&](const Expression& plain) {
    steps.push_back({{replace(subject, site, plain)}});
  };
  if (node.kind == NodeKind::assign && node.op != model::Op::none) {
    const Expressions sides = operands_of(subject, site);
    offer(assignment(sides[0], sides[1]));
    offer(binary(node.op, sides[0], sides[1]));
    if (const auto result = literal_of(site)) offer(assignment(sides[0], *result));
  }
  if (node.lowered && node.kind == NodeKind::binary) offer(as_joins(subject, site));
  if (node.kind != NodeKind::call) return;
  Expressions arguments = operands_of(subject, site);
  if (node.piped) offer(call(node.text, arguments));
  if (node.text == "LIST" && arguments.size() > 1) offer(comma_list(arguments));
  if (node.text == "RECORD" && arguments.size() > 1) {
    Expressions values;
    for (size_t at = 1; at < arguments.size(); at += 2) values.push_back(arguments[at]);
    offer(call("LIST", values));
  }
  if (node.piped && std::ranges::count(arguments, "_", &Expression::text) > 0) {
    const Expression piped_in = arguments.front();
    arguments.erase(arguments.begin());
    std::ranges::replace(arguments, "_", piped_in, &Expression::text);
    offer(call(node.text, arguments));
  }
}

Step renaming(const Subject& subject, const std::map<std::string, std::string>& names) {
  Step step;
  for (const Site& site : subject.sites()) {
    const auto name = names.find(site.node->text);
    if (site.node->kind != NodeKind::variable || name == names.end()) continue;
    step.splices.push_back(
        {site.span, site.node->parenthesised ? "(" + name->second + ")" : name->second});
  }
  return step;
}

// `F(list, X, body)` as `F(list, body)`, with `_` for X.
void add_default_binder(const Subject& subject, const Site& binder, Steps& steps) {
  if (binder.role != model::Role::binder || binder.end == subject.sites()[*binder.parent].end)
    return;
  const Step removal{{{{binder.span.begin, subject.sites()[binder.end].span.begin}, ""}}};
  Step step = renaming(subject, {{binder.node->text, "_"}});
  std::erase_if(step.splices,
                [&](const Splice& use) { return use.span.begin <= binder.span.begin; });
  steps.push_back(merged(std::vector{removal, step}));
}

// `LINK(a, b, X, Y, body)` as `LINK(a, b, body)`, with `_1` and `_2` for the names and the keys.
void add_default_binders(const Subject& subject, const Site& left, Steps& steps) {
  const auto& sites = subject.sites();
  if (left.role != model::Role::binder || left.end == sites.size()) return;
  const Site& right = sites[left.end];
  if (right.role != model::Role::binder || right.end == sites[*left.parent].end) return;
  const std::map<std::string, std::string> names = {{right.node->text, "_2"},
                                                    {left.node->text, "_1"}};
  Step step{{{{left.span.begin, sites[right.end].span.begin}, ""}}};
  for (const Site& use : std::span(sites).subspan(right.end)) {
    const auto name = names.find(model::ascii_upper(use.node->text));
    if (name == names.end() || !use.editable) continue;
    const bool is_key = use.node->kind == NodeKind::text;
    step.splices.push_back({use.span, is_key ? spelled(name->second) : name->second});
  }
  steps.push_back(std::move(step));
}

void add_plain_names(const Subject& subject, Steps& steps) {
  std::map<std::string, std::string> names;
  for (const Site& site : subject.sites()) {
    if (site.node->kind != NodeKind::variable || site.node->text.starts_with('_')) continue;
    if (names.size() < 26) names.emplace(site.node->text, std::string(1, 'A' + names.size()));
    add_default_binder(subject, site, steps);
    add_default_binders(subject, site, steps);
  }
  for (const Site& site : subject.sites()) {
    if (site.role == model::Role::binder && site.node->text.starts_with('_'))
      steps.push_back(
          renaming(subject, {{site.node->text, std::string(1, 'A' + names.size() % 26)}}));
  }
  if (!names.empty()) steps.push_back(renaming(subject, names));
  for (const auto& [name, plain] : names) {
    steps.push_back(renaming(subject, {{name, plain}}));
    steps.push_back(renaming(subject, {{name, "A"}}));
  }
}

}  // namespace

Steps detail_steps(const Subject& subject) {
  Steps steps;
  for (const Site* site : editable_sites(subject)) add_plain_spellings(subject, *site, steps);
  add_plain_values(subject, steps);
  add_plain_names(subject, steps);
  return steps;
}

}  // namespace selfuzz::gen::shrink
