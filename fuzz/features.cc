#include "fuzz/features.h"

#include <algorithm>
#include <bit>

#include "corpus/hash.h"
#include "model/builtins.h"
#include "model/limits.h"

namespace selfuzz::fuzz {
namespace {

using model::Kind;
using model::Node;
using model::NodeKind;
using model::Value;

// A long loop repeats itself; past this many features a run records no more.
constexpr size_t kMostFeatures = 4'000;

enum class Fact : uint8_t {
  call = 1,
  other_node,
  outcome,
  operands,
  run_of_calls,
  source_and_operands,
  operand_class,
  write_inside,
  adjacent_steps,
  nesting,
  body_after_source,
  depth,
  error,
};

enum ValueClass : uint8_t {
  kFailed,
  kNull,
  kEmptyList,
  kTrue,
  kFalse,
  kEmptyBytes,
  kBytes,
  kEmptyText,
  kAscii,
  kUnicode,
  kZero,
  kInteger,
  kNegative,
  kFraction,
  kWideNumber,
  kLongScalar,
  kScalarWithChildren,
  kOneItem,
  kList,
  kNestedList,
  kRecord,
  kWideCollection,
};

template <typename... Parts>
uint32_t feature(Parts... parts) {
  uint64_t mixed = 1;
  ((mixed = (std::rotl(mixed, 29) ^ static_cast<uint64_t>(parts)) * 0x9e3779b97f4a7c15), ...);
  return mixed >> 32;
}

ValueClass class_of_text(std::string_view text) {
  if (text.empty()) return kEmptyText;
  if (text.size() > 64) return kLongScalar;
  if (!std::ranges::all_of(text, [](char byte) { return byte >= '-' && byte <= '9'; })) {
    return std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; }) ? kUnicode
                                                                                   : kAscii;
  }
  if (text.size() > 9) return kWideNumber;
  if (text[0] == '-') return kNegative;
  if (text.contains('.')) return kFraction;
  return text == "0" ? kZero : kInteger;
}

ValueClass class_of(const Value* value) {
  if (value == nullptr) return kFailed;
  const size_t size = value->size();
  if (value->kind() != Kind::none && size > 0) return kScalarWithChildren;
  switch (value->kind()) {
    case Kind::boolean:
      return value->is_true() ? kTrue : kFalse;
    case Kind::bin:
      return value->scalar().empty() ? kEmptyBytes : kBytes;
    case Kind::text:
      return class_of_text(value->scalar());
    case Kind::none:
      break;
  }
  if (size == 0) return value->is_null() ? kNull : kEmptyList;
  if (size > 15) return kWideCollection;
  if (value->key(0) != "1") return kRecord;
  if (value->child(0).size() > 0) return kNestedList;
  return size == 1 ? kOneItem : kList;
}

size_t builtin_number(const Node& call) { return call.builtin - model::builtins().data(); }

uint32_t construct_of(const Node& node) {
  if (node.kind != NodeKind::call) return feature(Fact::other_node, node.kind, node.op);
  const size_t arity = node.builtin->forms.front().repeated.empty() ? node.children.size() : 0;
  return feature(Fact::call, builtin_number(node), arity);
}

bool is_list_step(const Node& node) {
  return node.kind == NodeKind::call && node.builtin->result == model::Role::list;
}

}  // namespace

void FeatureRecorder::clear() {
  frames_.clear();
  coarse_.clear();
  fine_.clear();
  builtins_.clear();
  failed_construct_ = 0;
  deepest_ = 0;
}

void FeatureRecorder::enter(const Node& node) {
  frames_.push_back({&node, construct_of(node)});
  deepest_ = std::max(deepest_, frames_.size());
}

void FeatureRecorder::leave(const Node& node, const Value* value) {
  Frame frame = frames_.back();
  frames_.pop_back();
  if (value == nullptr && failed_construct_ == 0) failed_construct_ = frame.construct;
  if (fine_.size() > kMostFeatures) return;
  if (node.kind == NodeKind::call &&
      std::ranges::find(builtins_, node.builtin) == builtins_.end()) {
    builtins_.push_back(node.builtin);
  }
  const ValueClass outcome = class_of(value);
  if (!node.children.empty()) {
    coarse_.push_back(feature(Fact::outcome, frame.construct, outcome));
    fine_.push_back(feature(Fact::operands, frame.construct, frame.operands, outcome));
  }
  if (frame.source != 0) {
    fine_.push_back(feature(Fact::run_of_calls, frame.construct, frame.source,
                            frame.source_of_source, value == nullptr));
    fine_.push_back(feature(Fact::source_and_operands, frame.construct, frame.source,
                            frame.operands, frame.wrote));
  }
  frame.wrote |= node.kind == NodeKind::assign;
  if (!frames_.empty()) record_operand(frame, frames_.back(), outcome);
}

void FeatureRecorder::record_operand(const Frame& operand, Frame& parent, uint32_t outcome) {
  parent.wrote |= operand.wrote;
  if (parent.node->kind == NodeKind::sequence) return;
  const Node& node = *operand.node;
  const auto& siblings = parent.node->children;
  // Under an assignment's target, a node is not its parent's own child.
  const bool is_child = &node >= siblings.data() && &node < siblings.data() + siblings.size();
  const size_t slot = is_child ? std::min<size_t>(&node - siblings.data(), 4) : 5;
  coarse_.push_back(feature(Fact::operand_class, parent.construct, slot, outcome));
  if (operand.wrote) coarse_.push_back(feature(Fact::write_inside, parent.construct, slot));
  if (slot == 0 && is_list_step(node) && is_list_step(*parent.node)) {
    coarse_.push_back(
        feature(Fact::adjacent_steps, builtin_number(*parent.node), builtin_number(node)));
  }
  fine_.push_back(
      feature(Fact::nesting, parent.construct, slot, operand.construct, outcome == kFailed));
  if (slot > 0 && parent.source != 0) {
    fine_.push_back(feature(Fact::body_after_source, parent.construct, parent.source,
                            operand.construct, outcome));
  }
  if (parent.operands_seen++ < 3) parent.operands = feature(parent.operands, outcome);
  if (slot == 0 && node.kind == NodeKind::call) {
    parent.source = operand.construct;
    parent.source_of_source = operand.source;
  }
}

void FeatureRecorder::finish(std::string_view line) {
  coarse_.push_back(feature(Fact::depth, std::bit_width(deepest_), deepest_ >= model::kMaxDepth));
  if (!line.starts_with('!')) return;
  coarse_.push_back(
      feature(Fact::error, failed_construct_, corpus::hash(line.substr(0, line.find('@')))));
}

}  // namespace selfuzz::fuzz
