#include "model/dependencies.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "model/arguments.h"
#include "model/evaluator.h"

namespace selfuzz::model {
namespace {

class DependencyWalk {
 public:
  using Names = std::set<std::string_view>;

  explicit DependencyWalk(Meter& meter) : meter_(meter) {}

  Result<Names> run(const Node& program) {
    TRY(walk(program));
    return std::move(needed_);
  }

 private:
  Status walk(const Node& node, int64_t levels = 1) {
    depth_ += levels;
    if (depth_ > kMaxDepth) return fail("E_DEPTH", node.position);
    TRY(meter_.charge(1));
    TRY(walk_parts(node));
    depth_ -= levels;
    return {};
  }

  Status walk_parts(const Node& node) {
    if (node.kind == NodeKind::variable) read(node.text);
    if (node.kind == NodeKind::assign) return walk_assignment(node);
    if (node.kind == NodeKind::call) return walk_call(node);
    if (node.kind == NodeKind::index) {
      TRY(walk(node.children[0], levels_of_index_part(node, 0)));
      return walk(node.children[1], levels_of_index_part(node, 1));
    }
    if (node.op == Op::logical_and || node.op == Op::logical_or || node.op == Op::coalesce ||
        node.op == Op::coalesce_blank) {
      TRY(walk(node.children[0]));
      TRY(walk_branch(node.children[1]));
      return {};
    }
    for (const Node& child : node.children) TRY(walk(child));
    return {};
  }

  void read(std::string_view name) {
    if (!assigned_.contains(name) && std::ranges::find(bound_, name) == bound_.end()) {
      needed_.insert(name);
    }
  }

  // Walks what may not run, and gives the names that are assigned if it does.
  Result<Names> walk_branch(const Node& node) {
    TRY(meter_.charge(assigned_.size()));
    Names before = assigned_;
    TRY(walk(node));
    return std::exchange(assigned_, std::move(before));
  }

  Status walk_assignment(const Node& node) {
    std::vector<const Node*> keys;
    const Node* base = &node.children.front();
    for (; base->kind == NodeKind::index; base = &base->children.front()) {
      keys.push_back(&base->children[1]);
    }
    for (size_t i = keys.size(); i-- > 0;) TRY(walk(*keys[i]));
    if (node.op != Op::none) read(base->text);
    TRY(walk(node.children[1]));
    assigned_.insert(base->text);
    return {};
  }

  Status walk_call(const Node& call) {
    const Arguments arguments(call);
    if (call.text == "IF" || call.text == "COND") return walk_choice(arguments);
    if (call.builtin->binds) return walk_aggregate(arguments);
    // What is left of the lazy builtins: COALESCE's later arguments, and the default of GET or
    // PATH.
    const size_t certain = call.builtin->lazy ? call.builtin->min_arguments() : arguments.size();
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (i < certain) {
        TRY(walk(arguments[i]));
      } else {
        TRY(walk_branch(arguments[i]));
      }
    }
    return {};
  }

  // Conditions and results in turn, then perhaps a default. What every path assigns is definite.
  Status walk_choice(const Arguments& arguments) {
    std::vector<Names> paths;
    size_t i = 0;
    for (; i + 1 < arguments.size(); i += 2) {
      TRY(walk(arguments[i]));
      paths.push_back(TRY(walk_branch(arguments[i + 1])));
    }
    if (i < arguments.size()) TRY(walk(arguments[i]));
    for (const Names& path : paths) {
      std::erase_if(assigned_, [&](std::string_view name) { return !path.contains(name); });
    }
    return {};
  }

  // The names are those of `binds` in spec/builtins.json.
  Status walk_aggregate(const Arguments& arguments) {
    const std::vector<Role>& roles = arguments.form().parameters;
    std::vector<std::string_view> names = {"_K"};
    if (std::ranges::count(roles, Role::list) == 2) names.insert(names.end(), {"_", "_1", "_2"});
    if (std::ranges::count(roles, Role::binder) == 0) names.emplace_back("_");
    for (size_t i = 0; i < roles.size(); ++i) {
      if (roles[i] == Role::binder) {
        if (arguments[i].kind == NodeKind::variable) names.emplace_back(arguments[i].text);
      } else if (roles[i] == Role::body || roles[i] == Role::predicate || roles[i] == Role::term) {
        bound_.insert(bound_.end(), names.begin(), names.end());
        TRY(walk_branch(arguments[i]));
        bound_.resize(bound_.size() - names.size());
      } else {
        TRY(walk(arguments[i]));
      }
    }
    return {};
  }

  Meter& meter_;
  Names needed_;
  Names assigned_;
  std::vector<std::string_view> bound_;
  int64_t depth_ = 0;
};

}  // namespace

Result<std::set<std::string_view>> dependencies(const Node& program, Meter& meter) {
  return DependencyWalk(meter).run(program);
}

}  // namespace selfuzz::model
