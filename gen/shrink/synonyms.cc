// One builtin or operator in place of another.
#include <algorithm>

#include "gen/shrink/steps.h"
#include "model/builtins.h"
#include "model/operators.h"

namespace selfuzz::gen::shrink {
namespace {

using model::NodeKind;

// The first text that reads `word` outside the site's children.
std::optional<model::Span> own_word(const Subject& subject, const Site& site,
                                    std::string_view word) {
  const bool after_first = site.node->piped || site.node->kind == NodeKind::binary ||
                           site.node->kind == NodeKind::assign;
  const uint32_t from = after_first ? subject.sites()[site.children[0]].span.end : site.span.begin;
  const size_t at = model::Span{from, site.span.end}.in(subject.program()).find(word);
  if (at == std::string_view::npos || site.node->lowered) return std::nullopt;
  return model::Span{from + static_cast<uint32_t>(at),
                     from + static_cast<uint32_t>(at + word.size())};
}

std::vector<std::string_view> constructs_like(const model::Node& node) {
  std::vector<std::string_view> others;
  if (node.kind == NodeKind::call) {
    for (const model::Builtin& builtin : model::builtins()) others.push_back(builtin.name);
  } else if (node.kind == NodeKind::binary || node.kind == NodeKind::assign) {
    for (const model::Operator& op : model::operators()) {
      if (op.op == model::Op::negate || op.op == model::Op::logical_not) continue;
      others.push_back(op.spelling);
    }
  }
  return others;
}

// `other_arguments` holds one splice for each way to change the arguments.
void add_relatives(const Subject& subject, const Site& call,
                   const std::vector<Splice>& other_arguments, std::vector<Synonym>& synonyms) {
  const auto word = own_word(subject, call, call.node->text);
  if (!word) return;
  for (const model::Builtin& relative : model::builtins()) {
    if (relative.section != call.node->builtin->section || &relative == call.node->builtin)
      continue;
    for (const Splice& change : other_arguments) {
      synonyms.push_back({relative.name, {{{*word, std::string(relative.name)}, change}}});
    }
  }
}

bool has_few_arguments(const Site& site) {
  return site.node->builtin != nullptr && !site.node->piped && site.children.size() <= 5;
}

std::vector<Splice> one_argument_fewer(const Subject& subject, const Site& call) {
  std::vector<Splice> changes;
  for (size_t at = 1; at < call.children.size(); ++at) {
    changes.push_back({{subject.sites()[call.children[at - 1]].span.end,
                        subject.sites()[call.children[at]].span.end},
                       ""});
  }
  return changes;
}

}  // namespace

std::vector<Synonym> synonyms_of(const Subject& subject, const Site& site) {
  const std::string_view construct = construct_of(*site.node);
  std::vector<model::Span> words;
  for (const Site& use : subject.sites()) {
    if (construct.empty() || construct_of(*use.node) != construct) continue;
    if (const auto word = own_word(subject, use, construct)) words.push_back(*word);
  }
  std::ranges::sort(words, {}, &model::Span::begin);
  std::vector<Synonym> synonyms;
  for (const std::string_view other : constructs_like(*site.node)) {
    if (other == construct || words.empty()) continue;
    Step& step = synonyms.emplace_back(Synonym{other}).step;
    for (const model::Span word : words) step.splices.push_back({word, std::string(other)});
  }
  if (words.size() == 1 && has_few_arguments(site)) {
    std::vector<Splice> changes = one_argument_fewer(subject, site);
    for (const size_t argument : site.children) {
      const uint32_t end = subject.sites()[argument].span.end;
      changes.push_back({{end, end}, ", 1"});
    }
    add_relatives(subject, site, changes, synonyms);
  }
  return synonyms;
}

Steps synonym_steps(const Subject& subject) {
  std::vector<Synonym> synonyms;
  for (const Site* site : editable_sites(subject)) {
    if (!has_few_arguments(*site)) continue;
    add_relatives(subject, *site, one_argument_fewer(subject, *site), synonyms);
  }
  Steps steps;
  for (Synonym& synonym : synonyms) steps.push_back(std::move(synonym.step));
  return steps;
}

}  // namespace selfuzz::gen::shrink
