#include "gen/specimen.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "model/parser.h"

namespace selfuzz::gen {
namespace {

using model::Node;
using model::NodeKind;

constexpr uint64_t kSpecimenBudget = 20'000;

class SiteRecorder final : public model::Observer {
 public:
  explicit SiteRecorder(std::vector<Site>& sites) {
    sites_.reserve(sites.size());
    for (Site& site : sites) sites_[site.node] = &site;
  }
  void enter(const Node&) override {}
  void leave(const Node& node, const model::Value* value) override {
    const auto found = sites_.find(&node);
    if (found == sites_.end()) return;
    found->second->evaluated = true;
    if (value != nullptr) found->second->value = *value;
  }

 private:
  boost::unordered_flat_map<const Node*, Site*> sites_;
};

}  // namespace

bool is_data(const Node& node) {
  return node.kind == NodeKind::list ||
         (node.kind == NodeKind::call && (node.text == "LIST" || node.text == "RECORD"));
}

Specimen::Specimen(std::string_view program) : directives_(model::split_directives(program)) {
  auto parsed = model::parse(source());
  if (!parsed) return;
  tree_ = *std::move(parsed);
  add_sites(tree_, 0, kSequenceLevel, false);
  if (directives_.setup) session_.run(*directives_.setup, kSpecimenBudget);
  SiteRecorder recorder(sites_);
  session_.run(tree_, kSpecimenBudget, &recorder);
}

void Specimen::add_sites(const Node& node, size_t parent, int level, bool is_target) {
  const bool inside_literal = node.lowered && !sites_.empty() && sites_[parent].node->lowered &&
                              sites_[parent].node->span.size() <= node.span.size() + 2;
  if (!is_target && !inside_literal) {
    sites_.push_back({&node, parent, level});
    parent = sites_.size() - 1;
  }
  for (size_t slot = 0; slot < node.children.size(); ++slot) {
    add_sites(node.children[slot], parent, slot_level(node, slot),
              slot == 0 && (is_target || node.kind == NodeKind::assign));
  }
}

const Site* Specimen::pick(Random& random, bool (*wanted)(const Site&)) const {
  const Site* chosen = nullptr;
  size_t total = 0;
  for (const Site& site : sites_) {
    if (!wanted(site)) continue;
    // Most nodes are cells of literal data, and most faults are in what is done with them.
    const size_t weight = (site.evaluated ? 4 : 1) * (is_data(*sites_[site.parent].node) ? 1 : 3);
    total += weight;
    if (random.below(total) < weight) chosen = &site;
  }
  return chosen;
}

const Site& Specimen::pick(Random& random) const {
  const Site* site =
      pick(random, [](const Site& any) { return any.node->kind != NodeKind::sequence; });
  return site != nullptr ? *site : sites_.front();
}

Expression Specimen::expression_at(const Site& site) const {
  return {std::string(site.node->span.in(source())), written_level(*site.node)};
}

const Site& Specimen::result() const {
  if (tree_.kind != NodeKind::sequence) return sites_.front();
  return *std::ranges::find(sites_, &tree_.children.back(), &Site::node);
}

Wrapper Specimen::between(const Site& inner, const Site& outer) const {
  const model::Span slot = inner.node->span;
  const model::Span whole = outer.node->span;
  return {std::string(model::Span{whole.begin, slot.begin}.in(source())),
          std::string(model::Span{slot.end, whole.end}.in(source()))};
}

void Specimen::introduce(Builder& builder, Builder::Scope& scope, const Site& site) const {
  const model::Value& variables = session_.variables();
  for (size_t at = 0; at < variables.size(); ++at) {
    builder.declare(std::string(variables.key(at)), variables.child(at));
  }
  for (const Site* inner = &site; inner != sites_.data(); inner = &sites_[inner->parent]) {
    const Node& outer = *sites_[inner->parent].node;
    if (outer.kind != NodeKind::call || !outer.builtin->binds ||
        inner->node == outer.children.data()) {
      continue;
    }
    // The sites of a call follow it, so the next one is its list.
    const auto& list = sites_[inner->parent + 1].value;
    if (!list) return;
    const bool named = outer.children.size() > 2 && outer.children[1].kind == NodeKind::variable;
    const bool joins = outer.text.starts_with("LINK");
    scope.bind("_K", model::Value::text(list->size() == 0 ? "1" : std::string(list->key(0))));
    scope.bind(joins   ? "_1"
               : named ? outer.children[1].text
                       : "_",
               list->size() == 0 ? *list : list->child(builder.random.below(list->size())));
    return;
  }
}

std::string Specimen::replace(Builder& builder, const Site& site,
                              const Expression& replacement) const {
  std::string edited = source();
  edited.replace(site.node->span.begin, site.node->span.size(), replacement.at(site.level));
  // New statements join the program's own sequence, with no parentheses around that.
  return with_source(builder.finish({std::move(edited), kListLevel}));
}

std::string Specimen::with_source(std::string source) const {
  model::Directives changed = directives_;
  changed.source = std::move(source);
  return model::join_directives(changed);
}

}  // namespace selfuzz::gen
