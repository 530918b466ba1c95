// Steps that remove whole parts of a program.
#include <algorithm>
#include <utility>

#include "gen/rewrites.h"
#include "gen/shrink/steps.h"

namespace selfuzz::gen::shrink {
namespace {

using model::NodeKind;

constexpr size_t kLeastChain = 3;

// Directives come before the source, so changing them leaves its runs alone.
Step with_directives(const Subject& subject, model::Directives directives,
                     std::string_view lead = "") {
  directives.source = lead;
  return {{{{0, subject.parts().back().begin}, model::join_directives(directives)}}};
}

void add_directive_steps(const Subject& subject, Steps& steps) {
  const model::Directives& given = subject.directives();
  const auto without = [&](auto member) {
    model::Directives directives = given;
    directives.*member = {};
    return directives;
  };
  if (given.observe)
    steps.push_back(with_directives(subject, without(&model::Directives::observe)));
  if (!given.rewrite.empty()) {
    steps.push_back(with_directives(subject, without(&model::Directives::rewrite)));
  }
  if (!given.setup) return;
  steps.push_back(with_directives(subject, without(&model::Directives::setup)));
  if (given.sql.empty()) {
    steps.push_back(
        with_directives(subject, without(&model::Directives::setup), *given.setup + "; "));
  }
}

void add_deletions(const Subject& subject, const Site& site, Steps& steps) {
  const NodeKind kind = site.node->kind;
  if (kind != NodeKind::call && kind != NodeKind::list && kind != NodeKind::sequence) return;
  const auto items = std::span(site.children).subspan(site.node->piped ? 1 : 0);
  const auto span_of = [&](size_t item) { return subject.sites()[items[item]].span; };
  std::vector<model::Span> ranges = ranges_to_delete(items.size());
  if (items.size() == 2 || items.size() == 3) ranges.push_back({0, 2});
  for (const auto [first, end] : ranges) {
    if (end < items.size()) {
      steps.push_back({{{{span_of(first).begin, span_of(end).begin}, ""}}});
    } else if (first > 0) {
      steps.push_back({{{{span_of(first - 1).end, span_of(end - 1).end}, ""}}});
    } else if (kind == NodeKind::call) {
      steps.push_back({{{{span_of(0).begin, span_of(end - 1).end}, ""}}});
    }
  }
}

bool gives_the_result(const Subject& subject, const Site& site) {
  if (site.span.begin < subject.parts().back().begin) return false;
  if (!site.parent) return true;
  const Site& parent = subject.sites()[*site.parent];
  return !parent.parent && parent.node->kind == NodeKind::sequence && site.end == parent.end;
}

// A part as the whole source, with the values that its variables had written in.
void add_extraction(const Subject& subject, const Site& part, Steps& steps) {
  const Site* root = &part;
  while (root->parent) root = &subject.sites()[*root->parent];
  if (root == &part || part.children.empty() || !part.editable) return;
  Step step = hoist(subject, *root, part);
  for (const Site* use = &part; use != subject.sites().data() + part.end; ++use) {
    if (use->node->kind != NodeKind::variable) continue;
    if (const auto literal = literal_of(*use))
      step.splices.insert(step.splices.end() - 1, replace(subject, *use, *literal));
  }
  if (step.splices.size() > 2) steps.push_back(std::move(step));
}

void add_hoists(const Subject& subject, const Site& site, Steps& steps) {
  const auto& sites = subject.sites();
  const bool is_result = gives_the_result(subject, site);
  const auto offer = [&](const Site& inner) {
    // A literal alone shows no fault.
    const bool is_literal =
        inner.children.empty() && inner.value && inner.node->kind != NodeKind::variable;
    if (inner.editable && (!is_result || !is_literal)) {
      steps.push_back(hoist(subject, site, inner));
    }
  };
  for (const size_t child : site.children) {
    offer(sites[child]);
    if (site.children.size() > 4) continue;
    for (const size_t grandchild : sites[child].children) {
      if (!sites[grandchild].children.empty() || !sites[child].editable) offer(sites[grandchild]);
    }
  }
  if (is_result || site.node->lowered) {
    for (const Site* inner = &site + 1; inner != sites.data() + site.end; ++inner) {
      if (inner->failed || site.node->lowered) offer(*inner);
    }
  }
  // Far down the tallest path, to halve a deep nest in one step.
  const Site* inner = &site;
  for (size_t height = site.height / 2; height > 2 && is_result; height /= 2) {
    while (inner->height > height) {
      inner = &sites[*std::ranges::max_element(inner->children, {},
                                               [&](size_t at) { return sites[at].height; })];
    }
    offer(*inner);
  }
}

void add_replacements(const Subject& subject, const Site& site, Steps& steps) {
  if (site.children.empty() || gives_the_result(subject, site)) return;
  steps.push_back({{replace(subject, site, {"1"})}});
  if (site.failed) steps.push_back({{replace(subject, site, {"U"})}});
  if (const auto literal = literal_of(site)) steps.push_back({{replace(subject, site, *literal)}});
}

// `A = x; f(A)` as `f(x)`.
void add_inlining(const Subject& subject, const Site& statement, Steps& steps) {
  const auto& sites = subject.sites();
  if (statement.node->kind != NodeKind::assign || statement.node->op != model::Op::none ||
      !statement.parent || sites[*statement.parent].node->kind != NodeKind::sequence ||
      statement.end == sites[*statement.parent].end) {
    return;
  }
  const model::Node& target = statement.node->children.front();
  if (target.kind != NodeKind::variable) return;
  const Expression value = expression_of(subject, sites[statement.children.back()]);
  Step step{{{{statement.span.begin, sites[statement.end].span.begin}, ""}}};
  for (const Site& use : std::span(sites).subspan(statement.end)) {
    if (use.node->kind == NodeKind::variable && use.node->text == target.text) {
      step.splices.push_back(replace(subject, use, value));
    }
  }
  if (step.splices.size() > 1) steps.push_back(std::move(step));
}

void add_rewritten(const Subject& subject, Steps& steps) {
  model::Directives directives = subject.directives();
  const Rewrite* rewrite = find_rewrite(std::exchange(directives.rewrite, ""));
  if (rewrite == nullptr) return;
  if (auto source = rewrite->apply(directives.source)) {
    steps.push_back(with_directives(subject, directives));
    steps.back().splices.push_back({subject.parts().back(), std::move(*source)});
  }
}

}  // namespace

Steps structure_steps(const Subject& subject) {
  Steps steps;
  add_directive_steps(subject, steps);
  for (const Site* site : editable_sites(subject)) {
    add_deletions(subject, *site, steps);
    add_hoists(subject, *site, steps);
    add_replacements(subject, *site, steps);
    add_inlining(subject, *site, steps);
  }
  return steps;
}

Steps face_steps(const Subject& subject) {
  Steps steps;
  add_directive_steps(subject, steps);
  add_rewritten(subject, steps);
  const auto& sites = subject.sites();
  model::Directives unobserved = subject.directives();
  unobserved.observe = false;
  for (const Site* site : editable_sites(subject)) {
    if (!gives_the_result(subject, *site)) continue;
    if (site->node->kind == NodeKind::sequence) add_deletions(subject, *site, steps);
    for (const Site* inner = site; inner != sites.data() + site->end; ++inner) {
      if (!inner->editable || (inner->children.empty() && inner->node->kind != NodeKind::variable))
        continue;
      if (inner != site) steps.push_back(hoist(subject, *site, *inner));
      // What a dump hides, one of these shows.
      for (const std::string observer : {"IS_NULL", "COUNT"}) {
        steps.push_back(hoist(subject, *site, *inner, observer + "(", ")"));
        steps.back().settles =
            inner != site && observer == "IS_NULL" && site->node->text != observer;
        if (!subject.directives().observe) continue;
        auto& splices = steps.back().splices;
        splices.insert(splices.begin(), with_directives(subject, unobserved).splices.front());
      }
    }
  }
  for (const Site* site : editable_sites(subject)) {
    add_extraction(subject, *site, steps);
    // A chain may be there only to fail.
    if (site->parent && site->height > kLeastChain && site->node->kind == NodeKind::binary)
      steps.push_back({{replace(subject, *site, {"U"})}});
  }
  for (Step& step : steps) step.unwraps = true;
  // The other steps once more, now that the errors may change.
  std::ranges::move(structure_steps(subject), std::back_inserter(steps));
  std::ranges::move(detail_steps(subject), std::back_inserter(steps));
  if (!subject.parses()) std::ranges::move(byte_steps(subject), std::back_inserter(steps));
  return steps;
}

}  // namespace selfuzz::gen::shrink
