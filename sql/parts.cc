#include "sql/parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <optional>

#include "gen/sql/pipelines.h"
#include "model/printer.h"
#include "model/text.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

using model::Node;
using model::NodeKind;
using Sources = std::vector<std::string>;

bool is_field(const Node& node) {
  return node.kind == NodeKind::index &&
         (node.children[0].kind == NodeKind::variable || is_field(node.children[0]));
}

bool is_computed(const Node& node) { return !node.children.empty() && !is_field(node); }

Node variable_named(std::string name) {
  return {.kind = NodeKind::variable, .text = std::move(name)};
}

Node replaced(Node node, const std::function<std::optional<Node>(const Node&)>& replacement) {
  if (auto other = replacement(node)) return *std::move(other);
  for (Node& child : node.children) child = replaced(std::move(child), replacement);
  return node;
}

Node with_variable(const Node& node, const std::string& name, const Node& value) {
  return replaced(node, [&](const Node& each) {
    return is_variable(each, {name}) ? std::optional(value) : std::nullopt;
  });
}

bool is_row_binder(const Node& node) { return is_variable(node, {gen::sql::kRowBinder}); }

Node with_implicit_binders(Node node) {
  if (is_row_binder(node)) return variable_named("_");
  if (node.kind == NodeKind::call && node.children.size() > 2 && is_row_binder(node.children[1]))
    node.children.erase(node.children.begin() + 1);
  for (Node& child : node.children) child = with_implicit_binders(std::move(child));
  return node;
}

// Turns each field of these binders into the variable for its column.
Node lifted(const Node& node, Names binders) {
  return replaced(node, [&](const Node& each) -> std::optional<Node> {
    if (!is_field(each)) return std::nullopt;
    const Node* base = &each;
    while (base->kind == NodeKind::index) base = &base->children.front();
    if (!is_variable(*base, binders)) return std::nullopt;
    return variable_named(model::ascii_upper(each.children[1].text));
  });
}

std::vector<Node> elements_of(const Node& collection) {
  if (collection.kind == NodeKind::list) return collection.children;
  if (is_call(collection, {"FILTER"})) return elements_of(collection.children[0]);
  if (is_variable(collection, {"TEXTS"})) return {variable_named("S"), variable_named("W")};
  if (!is_variable(collection, {"NUMS"})) return {};
  return {variable_named("N"), variable_named("M"), variable_named("D")};
}

// The scalar expressions directly below a node, with its binder taken out of them.
void collect_operands(const Node& node, std::vector<Node>& operands) {
  for (const Node& child : node.children) {
    if (!is_computed(child)) continue;
    if (child.kind == NodeKind::list || is_call(child, {"FILTER", "RECORD"})) {
      collect_operands(child, operands);
    } else if (names_binder(node) && &child == &node.children.back()) {
      const std::string& binder = node.children[1].text;
      const std::vector<Node> elements = elements_of(node.children[0]);
      if (elements.empty()) operands.push_back(lifted(child, {binder}));
      for (const Node& element : elements)
        operands.push_back(with_variable(child, binder, element));
    } else {
      operands.push_back(child);
    }
  }
}

std::vector<Node> operands_of(const Node& node) {
  std::vector<Node> operands;
  collect_operands(node, operands);
  return operands;
}

// The one expression in the RECORD of a MAP, or the one SUM in that of a BUCKET. Else null.
const Node* shown_by(const Node& step) {
  if (!is_call(step, {"MAP", "BUCKET"})) return nullptr;
  const Node& record = step.children.back();
  if (!is_call(record, {"RECORD"}) || record.children.size() != 2) return nullptr;
  const Node& shown = record.children[1];
  return step.text == "MAP" || is_call(shown, {"SUM"}) ? &shown : nullptr;
}

// Each expression of the last step: alone, then shown over the rows that reach the step.
void add_expressions(const Node& step, bool stock, Sources& parts) {
  Node arguments = step;
  arguments.children.erase(arguments.children.begin());
  std::vector<Node> expressions = operands_of(arguments);
  std::string rows = print(step.children[0]);
  if (is_join(step)) {
    rows += fmt::format(" .> LINK({}, TRUE)", print(step.children[1]));
    for (Node& expression : expressions) {
      for (const char* side : {"_1", "_2"}) {
        const Node key{.kind = NodeKind::text, .text = side};
        expression = with_variable(
            expression, side, {.kind = NodeKind::index, .children = {variable_named("_"), key}});
      }
    }
  }
  if (!stock)
    for (const Node& expression : expressions) parts.push_back(print(lifted(expression, {"_"})));
  if (const Node* shown = shown_by(step); shown != nullptr && step.text == "MAP")
    expressions = operands_of(*shown);
  // The terms of a group's sum are expressions over its members.
  for (size_t index = 0; index < expressions.size(); ++index) {
    if (!is_call(expressions[index], {"SUM"}) ||
        !is_variable(expressions[index].children[0], {"_"}))
      continue;
    const Node term = expressions[index].children.back();
    if (!is_computed(term)) continue;
    if (!stock) parts.push_back(print(lifted(term, {"_"})));
    expressions.push_back(term);
  }
  for (const Node& expression : expressions)
    parts.push_back(fmt::format(R"({} .> MAP(RECORD("a1", {})))", rows, print(expression)));
}

// The last step with one field of its RECORD left out.
void add_narrower_records(const Node& step, Sources& parts) {
  const Node& record = step.children.back();
  if (!is_call(record, {"RECORD"}) || record.children.size() < 4) return;
  for (size_t pair = 0; pair + 1 < record.children.size(); pair += 2) {
    Node narrower = step;
    auto& fields = narrower.children.back().children;
    fields.erase(fields.begin() + pair, fields.begin() + pair + 2);
    parts.push_back(print(narrower));
  }
}

// A projection of groups as one step, and then with their sizes in place of a sum.
void add_plainer_groups(const Node& step, Sources& parts) {
  const Node& before = step.children[0];
  if (step.text == "MAP" && is_call(before, {"BUCKET"}) && before.children.size() == 2) {
    Node fused = before;
    fused.children.push_back(step.children.back());
    parts.push_back(print(fused));
  } else if (step.text == "BUCKET" && shown_by(step) != nullptr) {
    parts.push_back(fmt::format(R"({} .> BUCKET({}, RECORD("a1", COUNT(_))))", print(before),
                                print(step.children[1])));
  }
}

// The pipeline less each earlier step, and with each TOP as the sort that it starts with.
void add_shorter_pipelines(const Node& program, Sources& parts) {
  for (size_t depth = 0;; ++depth) {
    Node shorter = program;
    Node* step = &shorter;
    for (size_t down = 0; down < depth; ++down) step = &step->children.front();
    if (step->children.empty()) {
      if (step->text != "VIEW") return;
      step->text = "T";
      return parts.push_back(print(shorter));
    }
    if (depth > 0) {
      const Node kept = *step;
      *step = Node(kept.children[0]);
      parts.push_back(print(shorter));
      *step = kept;
    }
    if (is_call(*step, {"TOP", "TOP_DESC", "TOP_BY"})) {
      step->text.replace(0, 3, "SORT");
      step->children.pop_back();
      parts.push_back(print(shorter));
    }
  }
}

}  // namespace

std::vector<std::string> parts_of(const Node& program, bool stock) {
  Sources parts;
  if (program.kind == NodeKind::sequence) {
    Node result = program.children.back();
    for (size_t index = program.children.size() - 1; index-- > 0;) {
      const Node& helper = program.children[index];
      if (helper.kind != NodeKind::assign) continue;
      result = with_variable(result, helper.children[0].text, helper.children[1]);
    }
    parts.push_back(print(result));
  } else if (holds_any(program, is_row_binder)) {
    parts.push_back(print(with_implicit_binders(program)));
  } else if (!is_pipeline(program)) {
    for (const Node& operand : operands_of(program)) parts.push_back(print(operand));
  } else if (!is_table(program)) {
    if (!is_table(program.children[0])) parts.push_back(print(program.children[0]));
    add_expressions(program, stock, parts);
    add_narrower_records(program, parts);
    add_plainer_groups(program, parts);
    add_shorter_pipelines(program, parts);
  }
  return parts;
}

bool has_plainer_spelling(const Node& program) {
  return program.kind == NodeKind::sequence || holds_any(program, is_row_binder);
}

const Node& focus_of(const Node& program) {
  const Node* shown = is_pipeline(program) ? shown_by(program) : nullptr;
  return shown != nullptr && is_computed(*shown) ? *shown : program;
}

}  // namespace selfuzz::sql
