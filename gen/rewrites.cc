#include "gen/rewrites.h"

#include <algorithm>
#include <functional>

#include "model/builtins.h"
#include "model/opinion.h"
#include "model/parser.h"
#include "model/printer.h"

namespace selfuzz::gen {
namespace {

using model::Node;
using model::NodeKind;
using Rewritten = std::optional<std::string>;

// A rewrite adds levels, so it must stay well clear of the depth cap.
constexpr size_t kHighestRewritten = 24;
constexpr uint64_t kLawBudget = 100'000;

bool any_node(const Node& node, const std::function<bool(const Node&)>& test) {
  return test(node) || std::ranges::any_of(
                           node.children, [&](const Node& child) { return any_node(child, test); });
}

bool higher_than(const Node& node, size_t height) {
  return height == 0 || std::ranges::any_of(node.children, [&](const Node& child) {
           return higher_than(child, height - 1);
         });
}

bool has_write(const Node& node) {
  return any_node(node, [](const Node& part) { return part.kind == NodeKind::assign; });
}

bool calls(const Node& node, std::initializer_list<std::string_view> names) {
  return node.kind == NodeKind::call && std::ranges::find(names, node.text) != names.end();
}

// Puts a node where `shape`, a piece of source, says HOLE.
void enclose(Node& node, std::string_view shape) {
  Node around = *model::parse(shape);
  const std::function<void(Node&)> fill = [&](Node& part) {
    if (part.kind == NodeKind::variable && part.text == "HOLE") {
      part = node;
    } else {
      std::ranges::for_each(part.children, fill);
    }
  };
  fill(around);
  node = std::move(around);
}

// Edits the last statement. `edit` says whether it changed anything.
Rewritten rewrite_result(std::string_view source, const std::function<bool(Node&)>& edit) {
  auto tree = model::parse(source);
  if (!tree || higher_than(*tree, kHighestRewritten)) return std::nullopt;
  if (!edit(tree->kind == NodeKind::sequence ? tree->children.back() : *tree)) return std::nullopt;
  return model::print(*tree);
}

bool edit_upwards(Node& node, bool (*edit)(Node&)) {
  bool changed = false;
  for (Node& child : node.children) changed |= edit_upwards(child, edit);
  return edit(node) || changed;
}

// Tries `edit` on each node of the last statement, leaves first.
template <bool (*edit)(Node&)>
Rewritten everywhere(std::string_view source) {
  return rewrite_result(source, [](Node& result) { return edit_upwards(result, edit); });
}

// The same, for a law that copies or reorders, which a write could see.
template <bool (*edit)(Node&)>
Rewritten where_nothing_writes(std::string_view source) {
  return rewrite_result(
      source, [](Node& result) { return !has_write(result) && edit_upwards(result, edit); });
}

constexpr std::string_view kOpaque = "COND(TRUE, HOLE, 0)";

bool hide_operands(Node& node) {
  if (node.kind != NodeKind::binary && node.kind != NodeKind::unary) return false;
  for (Node& operand : node.children) enclose(operand, kOpaque);
  return true;
}

bool hide_body(Node& node) {
  if (!calls(node, {"FILTER", "MAP", "ALL", "ANY", "SUM"})) return false;
  enclose(node.children.back(), kOpaque);
  return true;
}

bool store_stage(Node& node) {
  if (node.kind != NodeKind::call || node.children.empty()) return false;
  Node& stage = node.children.front();
  if (stage.kind != NodeKind::call || stage.builtin->result != model::Role::list) return false;
  enclose(stage, "(STAGE = HOLE)");
  return true;
}

Rewritten store_stages(std::string_view source) {
  return rewrite_result(source, [](Node& result) {
    // A join names a side after the variable that its pipeline starts from, unless that was joined.
    const auto is_plain_step = [](const Node& side) {
      return side.kind == NodeKind::call && !calls(side, {"LINK", "LINK_LEFT"});
    };
    const bool loses_a_name = any_node(result, [&](const Node& node) {
      return calls(node, {"LINK", "LINK_LEFT"}) &&
             (is_plain_step(node.children[0]) || is_plain_step(node.children[1]));
    });
    return !loses_a_name && !has_write(result) && edit_upwards(result, store_stage);
  });
}

bool hide_join_predicate(Node& node) {
  if (!calls(node, {"LINK", "LINK_LEFT"})) return false;
  enclose(node.children.back(), "IF(HOLE, TRUE, FALSE)");
  return true;
}

Rewritten join_pair_by_pair(std::string_view source) {
  // The two ways differ, by the specification, on a NULL key and in which error comes first.
  Rewritten rewritten = where_nothing_writes<hide_join_predicate>(source);
  if (!rewritten || source.contains("??")) return std::nullopt;
  const auto line = model::opinion_of(*rewritten, kLawBudget).line;
  return line && !line->starts_with('!') ? rewritten : std::nullopt;
}

bool unfuse_top(Node& node) {
  if (!calls(node, {"TOP", "TOP_DESC", "TOP_BY"})) return false;
  const Node count = node.children.back();
  if (count.kind != NodeKind::number || count.text.contains('.') || count.text[0] == '0')
    return false;
  node.children.pop_back();
  node.text.replace(0, 3, "SORT");
  node.builtin = model::find_builtin(node.text);
  enclose(node, "TAKE(HOLE, 0 + " + count.text + ")");
  return true;
}

bool sort_again(Node& node) {
  if (!calls(node, {"SORT", "SORT_DESC", "DISTINCT", "DEDUPE"}) || node.children.size() != 1)
    return false;
  enclose(node, node.text + "(HOLE)");
  return true;
}

bool round_trip(Node& node) {
  if (node.kind != NodeKind::call) return false;
  constexpr std::pair<std::string_view, std::string_view> kInverses[] = {
      {"TO_HEX", "TO_HEX(FROM_HEX(HOLE))"},
      {"FROM_HEX", "LTB(BTL(DECODE_BASE64(ENCODE_BASE64(HOLE))))"},
      {"ENCODE_BASE64", "ENCODE_BASE64(DECODE_BASE64(HOLE))"},
      {"FROM_UTF8", "FROM_UTF8(TO_UTF8(HOLE))"},
      {"BACKWARDS", "BACKWARDS(BACKWARDS(HOLE))"},
      {"TO_UTF8", "FROM_HEX(JOIN(SPLIT(TO_HEX(HOLE), \"6\"), \"6\"))"},
  };
  const auto* inverse = std::ranges::find(kInverses, node.text,
                                          &std::pair<std::string_view, std::string_view>::first);
  if (inverse == std::end(kInverses)) return false;
  enclose(node, inverse->second);
  return true;
}

Rewritten add_unused_write(std::string_view source) {
  return rewrite_result(source, [](Node& result) {
    enclose(result, "(UNUSED = 0; HOLE)");
    return true;
  });
}

Rewritten run_twice(std::string_view source) {
  return rewrite_result(source, [](Node& result) {
    if (has_write(result) || any_node(result, [](const Node& node) { return node.text == "_K"; }))
      return false;
    enclose(result, "MAP((1, 2), ROUND_NUMBER, HOLE)[2]");
    return true;
  });
}

constexpr Rewrite kRewrites[] = {
    {"stored-stages", "Storing each stage of a pipeline in a variable changes nothing.",
     store_stages},
    {"pairwise-join", "A join by key gives the rows that testing each pair gives.",
     join_pair_by_pair},
    {"opaque-operands", "An operand means the same when it is reached through COND.",
     everywhere<hide_operands>},
    {"opaque-bodies", "A body means the same when it is reached through COND.",
     everywhere<hide_body>},
    {"unused-write", "An assignment that nothing reads changes nothing.", add_unused_write},
    {"twice", "An expression that writes nothing gives the same answer the second time.",
     run_twice},
    {"top-is-take-of-sort", "TOP is TAKE of SORT.", where_nothing_writes<unfuse_top>},
    {"idempotent", "Sorting, or dropping repeats, a second time changes nothing.",
     where_nothing_writes<sort_again>},
    {"round-trip", "Decoding undoes encoding, and JOIN undoes SPLIT.", everywhere<round_trip>},
};

}  // namespace

std::span<const Rewrite> rewrites() { return kRewrites; }

const Rewrite* find_rewrite(std::string_view name) {
  const auto* found = std::ranges::find(kRewrites, name, &Rewrite::name);
  return found == std::end(kRewrites) ? nullptr : found;
}

}  // namespace selfuzz::gen
