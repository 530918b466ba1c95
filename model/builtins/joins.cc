// "How a LINK evaluates" in SPEC 7.4.
#include <algorithm>

#include "model/builtins/groups.h"
#include "model/builtins/joined_rows.h"
#include "model/call.h"
#include "model/operations.h"

namespace selfuzz::model {
namespace {

// The variable at the source of a pipeline that has no join in it, or empty.
std::string_view relation_name(const Node& argument) {
  const Node* node = &argument;
  while (node->kind == NodeKind::call && !node->children.empty() &&
         !node->text.starts_with("LINK")) {
    node = &Arguments(*node)[0];
  }
  return node->kind == NodeKind::variable ? std::string_view(node->text) : "";
}

// Whether an expression assigns nothing, and names no variable but these.
Result<bool> reads_only(const Node& expression, std::initializer_list<std::string_view> names,
                        Meter& meter) {
  std::vector<const Node*> pending = {&expression};
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    TRY(meter.charge(1));
    if (node.kind == NodeKind::assign) return false;
    if (node.kind == NodeKind::variable && std::ranges::count(names, node.text) == 0) return false;
    if (node.kind == NodeKind::call) {
      const Arguments arguments(node);
      for (size_t i = 0; i < arguments.size(); ++i) pending.push_back(&arguments[i]);
    } else {
      for (const Node& child : node.children) pending.push_back(&child);
    }
  }
  return true;
}

class Join {
 public:
  Join(Call& call, bool keeps_unmatched, std::string_view left_name, std::string_view right_name)
      : call_(call),
        meter_(call.meter()),
        predicate_(call.argument(call.size() - 1)),
        keeps_unmatched_(keeps_unmatched),
        left_("_1", left_name),
        right_("_2", right_name) {}

  Result<Value> run() {
    const Operand left = TRY(call_.evaluate(0));
    const Operand right = TRY(call_.evaluate(1));
    lefts_ = TRY(extended_elements(left_, left.value()));
    rights_ = TRY(extended_elements(right_, right.value()));
    const std::optional<size_t> left_key = TRY(find_left_key());
    if (left_key && !lefts_.empty() && !rights_.empty()) {
      // The comparison is one level deeper than the call, as it is when evaluated for each pair.
      TRY(call_.evaluator().visit(predicate_, [&] { return match_by_key(*left_key); }));
    } else {
      for (const Value& element : lefts_) {
        TRY(add_rows(element, [&](size_t i) { return test_pair(element, rights_[i]); }));
      }
    }
    return rows_;
  }

 private:
  Result<std::vector<Value>> extended_elements(const JoinSide& side, const Value& source) {
    std::vector<Value> extended;
    for (const Element& element : TRY(call_.elements_of(source))) {
      extended.push_back(TRY(side.extend(element.value, meter_)));
    }
    return extended;
  }

  // Which operand of the predicate is the left element's key, if it is a keyed comparison.
  Result<std::optional<size_t>> find_left_key() {
    if (predicate_.kind != NodeKind::binary) return std::nullopt;
    if (predicate_.op != Op::equal && predicate_.op != Op::text_equal) return std::nullopt;
    if (!left_.name().empty() && left_.name() == right_.name()) return std::nullopt;
    for (const size_t i : {0, 1}) {
      if (TRY(reads_only(predicate_.children[i], {left_.name(), "_1", "_"}, meter_)) &&
          TRY(reads_only(predicate_.children[1 - i], {right_.name(), "_2"}, meter_))) {
        return i;
      }
    }
    return std::nullopt;
  }

  // Evaluates part of the predicate with the elements that are not null bound.
  Result<Operand> evaluate(const Node& node, const Value* left, const Value* right) {
    Evaluator::Scope scope(call_.evaluator());
    if (left != nullptr) {
      for (const std::string_view name : {left_.name(), left_.position(), {"_"}})
        scope.bind(name, *left);
    }
    if (right != nullptr) {
      for (const std::string_view name : {right_.name(), right_.position()})
        scope.bind(name, *right);
    }
    return call_.evaluator().operand(node);
  }

  Result<bool> test_pair(const Value& left, const Value& right) {
    return TRY(evaluate(predicate_, &left, &right)).truth();
  }

  // Yields whether there are any rows.
  Result<Value> match_by_key(size_t left_key_at) {
    std::vector<Operand> right_keys;
    for (const Value& element : rights_) {
      right_keys.push_back(TRY(evaluate(predicate_.children[1 - left_key_at], nullptr, &element)));
    }
    for (const Value& element : lefts_) {
      const Operand key = TRY(evaluate(predicate_.children[left_key_at], &element, nullptr));
      TRY(add_rows(element, [&](size_t i) {
        return left_key_at == 0 ? keys_match(key, right_keys[i]) : keys_match(right_keys[i], key);
      }));
    }
    return Value::boolean(rows_.size() > 0);
  }

  Result<bool> keys_match(const Operand& first, const Operand& second) {
    TRY(meter_.charge(1));
    if (first.is_null() || second.is_null()) {
      meter_.rests_on("which predicates are matched by key, where NULL is no error");
      return false;
    }
    return TRY(apply(predicate_.op, first, second, predicate_.position, meter_)).is_true();
  }

  template <class Matches>
  Status add_rows(const Value& left, Matches matches) {
    const size_t rows_before = rows_.size();
    for (size_t i = 0; i < rights_.size(); ++i) {
      if (TRY(matches(i))) TRY(add_row(left, rights_[i]));
    }
    if (!keeps_unmatched_ || rows_.size() > rows_before) return {};
    return add_row(left, right_.null_record(rights_.empty() ? nullptr : rights_.data()));
  }

  Status add_row(const Value& left, const Value& right) {
    if (rows_.size() == kMaxCollection) return fail("E_RANGE", call_.position());
    rows_.append(TRY(joined_row(left_, left, right_, right, meter_)));
    return {};
  }

  Call& call_;
  Meter& meter_;
  const Node& predicate_;
  bool keeps_unmatched_;
  JoinSide left_;
  JoinSide right_;
  std::vector<Value> lefts_;
  std::vector<Value> rights_;
  Value rows_ = Value::list();
};

template <bool keeps_unmatched>
Result<Value> run_link(Call& call) {
  const bool named = call.size() == 5;
  const std::string_view left = named ? TRY(call.name_at(2)) : relation_name(call.argument(0));
  const std::string_view right = named ? TRY(call.name_at(3)) : relation_name(call.argument(1));
  return Join(call, keeps_unmatched, left, right).run();
}

}  // namespace

std::vector<Builtin> join_builtins() {
  using namespace row;
  using enum Role;
  const auto forms = {form(list, list, predicate), form(list, list, binder, binder, predicate)};
  return {
      binding("LINK", "7.4", forms, list, run_link<false>),
      binding("LINK_LEFT", "7.4", forms, list, run_link<true>),
  };
}

}  // namespace selfuzz::model
