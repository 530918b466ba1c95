// Small questions about syntax trees.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string_view>

#include "model/syntax.h"

namespace selfuzz::sql {

using Names = std::initializer_list<std::string_view>;

inline bool is_call(const model::Node& node, Names names) {
  return node.kind == model::NodeKind::call && std::ranges::count(names, node.text) > 0;
}

inline bool is_variable(const model::Node& node, Names names) {
  return node.kind == model::NodeKind::variable && std::ranges::count(names, node.text) > 0;
}

inline bool is_table(const model::Node& node) {
  return is_variable(node, {"T", "U", "VIEW", "ORDERS", "CUSTOMERS"});
}

inline bool is_sort(const model::Node& node) {
  return is_call(node, {"SORT", "SORT_DESC", "SORT_BY", "TOP", "TOP_DESC", "TOP_BY"});
}

inline bool is_join(const model::Node& node) { return is_call(node, {"LINK", "LINK_LEFT"}); }

// A step of a pipeline, whose first child is what comes before it, or the table at its head.
inline bool is_pipeline(const model::Node& node) {
  const bool step = is_sort(node) || is_join(node) ||
                    is_call(node, {"FILTER", "MAP", "TAKE", "DROP", "BUCKET", "SELECT_COLS",
                                   "DISTINCT", "DEDUPE"});
  return step ? is_pipeline(node.children[0]) : is_table(node);
}

// ANY, ALL, SUM or FILTER with a binder of its own.
inline bool names_binder(const model::Node& node) {
  return is_call(node, {"ANY", "ALL", "SUM", "FILTER"}) && node.children.size() == 3;
}

inline void collect_variables(const model::Node& node, std::set<std::string, std::less<>>& names) {
  if (node.kind == model::NodeKind::variable) names.insert(node.text);
  for (const model::Node& child : node.children) collect_variables(child, names);
}

// Whether this node or one below it passes the test.
template <typename Test>
bool holds_any(const model::Node& node, const Test& test) {
  return test(node) || std::ranges::any_of(node.children, [&](const model::Node& child) {
           return holds_any(child, test);
         });
}

}  // namespace selfuzz::sql
