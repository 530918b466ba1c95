#include "triage/features.h"

#include <algorithm>

#include "corpus/text.h"
#include "gen/growth.h"
#include "gen/shrink/steps.h"
#include "model/builtins.h"
#include "model/operators.h"
#include "model/parser.h"
#include "triage/face.h"
#include "triage/structure.h"
#include "triage/traits.h"

namespace selfuzz::triage {
namespace {

using gen::shrink::Site;
using gen::shrink::Subject;
using model::NodeKind;

constexpr size_t kLargeSize = 100;
constexpr size_t kTallTree = 24;

bool is_statement(const Subject& subject, const Site& site) {
  if (!site.parent) return true;
  const Site& parent = subject.sites()[*site.parent];
  return !parent.parent && parent.node->kind == NodeKind::sequence;
}

void add_syntax(const Subject& subject, const Site& site, Features& features) {
  const model::Node& node = *site.node;
  const bool is_sign = node.op == model::Op::negate && node.children[0].kind == NodeKind::number;
  if (const auto construct = gen::shrink::construct_of(node); !construct.empty() && !is_sign) {
    features.emplace(construct);
  }
  if (node.piped) features.emplace("pipe");
  if (node.lowered) features.emplace("interpolation");
  if (node.kind == NodeKind::index) features.emplace("index");
  if (node.kind == NodeKind::list) features.emplace("comma");
  if (node.kind == NodeKind::variable && node.text == "_K") features.emplace("key binder");
  if (node.kind != NodeKind::assign) return;
  features.emplace(is_statement(subject, site) ? "assignment" : "inner write");
  if (node.op != model::Op::none) features.emplace("compound assignment");
}

void add_yield(const Site& site, Features& features) {
  if (site.longest_scalar >= kLargeSize || site.most_children >= kLargeSize)
    features.emplace("large");
  if (site.role == model::Role::pattern) {
    add_pattern_traits(site.value ? site.value->scalar() : site.node->text, features);
    if (site.longest_scalar >= kLargeSize) features.emplace("regex large");
  } else if (site.role == model::Role::flags && site.value && site.value->scalar() == "i") {
    features.emplace("regex folding");
  } else if (site.value) {
    add_value_traits(*site.value, features);
  }
}

void add_tokens(std::string_view source, Features& features) {
  for (const model::Span span : model::rough_tokens(source)) {
    const std::string_view token = span.in(source);
    const auto spelled = [&](const model::Operator& op) { return op.spelling == token; };
    if (model::find_builtin(token) != nullptr || std::ranges::any_of(model::operators(), spelled)) {
      features.emplace(token);
    } else if (token.starts_with('"') || token.starts_with('\'')) {
      add_literal_traits(token, features);
    } else if (token == ".>") {
      features.emplace("pipe");
    }
    add_character_traits(token, features);
  }
}

// By kind, since time that doubles with each level seldom depends on the very builtin.
void add_pumped_kinds(std::string_view unit, size_t count, Features& features) {
  if (count < gen::kExponentialUnits) features.emplace("pumped briefly");
  const std::string twice = std::string(unit) + std::string(unit);
  for (const model::Span span : model::rough_tokens(twice)) {
    const std::string_view token = span.in(twice);
    const model::Builtin* builtin = model::find_builtin(token);
    if (token == ".>") features.emplace("pumped pipe");
    if (token == "_" && unit.contains(".>")) features.emplace("pumped placeholder");
    if ((token.size() == 1 && std::string_view("+-*/%").contains(token)) ||
        (builtin != nullptr && builtin->section == model::find_builtin("ABS")->section)) {
      features.emplace("pumped arithmetic");
    }
  }
}

// Hosts walk the keys of an assignment's target apart from all else.
bool is_in_target_key(const Subject& subject, uint32_t place, std::string_view unit) {
  const auto holds = [&](size_t site) {
    const model::Span span = subject.sites()[site].span;
    return span.begin <= place && place <= span.end;
  };
  return std::ranges::any_of(subject.sites(), [&](const Site& site) {
    if (site.node->kind != NodeKind::assign) return false;
    for (const Site* link = &subject.sites()[site.children[0]]; link->node->kind == NodeKind::index;
         link = &subject.sites()[link->children[0]]) {
      // The target's own brackets may be the run.
      const bool is_of_key = !unit.contains('[') || subject.sites()[link->children[1]].height > 2;
      if (is_of_key && holds(link->children[1])) return true;
    }
    return false;
  });
}

void add_layout(const gen::shrink::Shrinker& program, Features& features) {
  const Subject& subject = program.subject();
  const auto& cuts = program.skeleton().cuts;
  for (size_t at = 0; at < cuts.size(); ++at) {
    const std::string_view unit = program.skeleton().runs[at].unit(program.program());
    const bool in_literal = std::ranges::any_of(subject.sites(), [&](const Site& site) {
      return site.children.empty() && !site.node->lowered && site.span.size() >= 3 * unit.size() &&
             site.span.begin < cuts[at].at && cuts[at].at < site.span.end;
    });
    features.emplace(in_literal ? "large" : "pumped");
    if (!in_literal) add_pumped_kinds(unit, program.skeleton().runs[at].count, features);
    if (!in_literal && is_in_target_key(subject, cuts[at].at, unit))
      features.emplace("chain in target");
    if (in_literal && unit.find_first_not_of("0123456789") == std::string_view::npos)
      features.emplace("many digits");
    if (in_literal && unit.contains('(') && features.contains("regex group"))
      features.emplace("regex nesting");
  }
  const model::Directives& directives = subject.directives();
  if (directives.setup) features.emplace("setup");
  if (!directives.rewrite.empty()) features.emplace("rewrite " + directives.rewrite);
  if (directives.source.find_first_of("\r\n") != std::string::npos) features.emplace("line break");
  if (!subject.parses()) {
    for (const model::Span part : subject.parts()) add_tokens(part.in(subject.program()), features);
  }
}

}  // namespace

Features features_of(const gen::shrink::Shrinker& program, std::span<const Site* const> given) {
  Features features;
  const Subject& subject = program.subject();
  for (size_t at = 0; at < subject.sites().size(); ++at) {
    const Site& site = subject.sites()[at];
    if (site.parent) add_yield(site, features);
    if (site.height >= kTallTree) features.emplace("pumped");
    if (std::ranges::count(given, &site) > 0) {
      at = site.end - 1;
    } else {
      add_syntax(subject, site, features);
      add_structure(subject, site, features);
    }
  }
  add_layout(program, features);
  return features;
}

Features features_of(std::string program) {
  return features_of(gen::shrink::Shrinker(std::move(program)));
}

Rank rank_of(std::string_view feature) {
  static const Features kPlumbing = {
      "LIST",       "RECORD",     "REPEAT", "BTL",   "COUNT",
      "IS_NULL",    "FROM_HEX",   "IF",     "COND",  "compound assignment",
      "assignment", "comma",      "index",  "pipe",  "setup",
      "&",          "null",       "zero",   "empty", "bool",
      "regex .",    "regex group"};
  if (kPlumbing.contains(feature) || feature.starts_with("rewrite ") ||
      feature.starts_with("pumped "))
    return Rank::plumbing;
  const bool is_word = std::islower(static_cast<uint8_t>(feature.front())) != 0;
  return is_word && feature != "unary -" ? Rank::trait : Rank::construct;
}

std::string construct_at(const gen::shrink::Shrinker& program, std::string_view line) {
  const auto position = position_of(line);
  const Subject& subject = program.subject();
  if (!position || !program.skeleton().cuts.empty()) return {};
  for (const Site& site : subject.sites()) {
    if (site.node->position != *position || site.span.begin < subject.parts().back().begin)
      continue;
    // An error in an argument belongs to what took the argument.
    const Site& taker =
        site.failed && !site.children.empty() ? site : subject.sites()[site.parent.value_or(0)];
    return std::string(gen::shrink::construct_of(*taker.node));
  }
  return {};
}

}  // namespace selfuzz::triage
