#include "triage/structure.h"

#include <algorithm>

#include "model/builtins.h"

namespace selfuzz::triage {
namespace {

using gen::shrink::Site;
using gen::shrink::Subject;
using model::NodeKind;
using model::Op;
using model::Role;

bool is_join(const model::Node& node) {
  return node.builtin != nullptr &&
         std::ranges::count(node.builtin->forms.front().parameters, Role::list) == 2;
}

const Site& around(const Subject& subject, const Site& site) {
  return subject.sites()[site.parent.value_or(0)];
}

struct Structure {
  std::string_view feature;
  bool (*holds)(const Subject& subject, const Site& site);
};

constexpr Structure kStructures[] = {
    {"named binder", [](const Subject&, const Site& site) { return site.role == Role::binder; }},
    {"clashing binder",
     [](const Subject& subject, const Site& site) {
       const bool names_a_side = site.role == Role::list && is_join(*around(subject, site).node);
       return (site.role == Role::binder || names_a_side) &&
              site.node->kind == NodeKind::variable && site.node->text.starts_with('_');
     }},
    {"keyed join",
     [](const Subject& subject, const Site& site) {
       return site.role == Role::predicate && is_join(*around(subject, site).node) &&
              (site.node->op == Op::equal || site.node->op == Op::text_equal);
     }},
    {"two joins",
     [](const Subject& subject, const Site& site) {
       return is_join(*site.node) &&
              std::any_of(&site + 1, subject.sites().data() + site.end,
                          [](const Site& inner) { return is_join(*inner.node); });
     }},
    {"conjunction",
     [](const Subject&, const Site& site) {
       return site.role == Role::predicate && site.node->op == Op::logical_and;
     }},
    {"fallback",
     [](const Subject&, const Site& site) {
       return site.node->op == Op::coalesce || site.node->op == Op::coalesce_blank;
     }},
    {"idle filter",
     [](const Subject& subject, const Site& site) {
       const auto is_name = [](const Site& part) { return part.node->kind == NodeKind::variable; };
       return site.role == Role::predicate && around(subject, site).node->text == "FILTER" &&
              site.value && site.value->kind() == model::Kind::boolean && site.value->is_true() &&
              std::none_of(&site, subject.sites().data() + site.end, is_name);
     }},
    {"missing key",
     [](const Subject& subject, const Site& site) {
       return site.node->kind == NodeKind::index && site.failed &&
              std::ranges::none_of(site.children,
                                   [&](size_t child) { return subject.sites()[child].failed; });
     }},
    {"list as scalar",
     [](const Subject&, const Site& site) {
       return site.most_children > 1 &&
              (site.role == Role::key || site.role == Role::count || site.role == Role::direction);
     }},
};

}  // namespace

void add_structure(const Subject& subject, const Site& site, Features& features) {
  for (const Structure& structure : kStructures) {
    if (structure.holds(subject, site)) features.emplace(structure.feature);
  }
}

bool opens_another_path(const Features& before, const Features& after) {
  return std::ranges::any_of(kStructures, [&](const Structure& structure) {
    // That one is only a way to fail.
    return structure.feature != "missing key" && after.contains(structure.feature) &&
           !before.contains(structure.feature);
  });
}

bool is_structural(std::string_view feature) {
  return feature == "inner write" || feature == "pumped" || feature == "key binder" ||
         std::ranges::count(kStructures, feature, &Structure::feature) > 0;
}

}  // namespace selfuzz::triage
