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

// Whether an expression names no variable but these.
Result<bool> reads_only(const Node& expression, std::initializer_list<std::string_view> names,
                        Meter& meter) {
  std::vector<const Node*> pending = {&expression};
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    TRY(meter.charge(1));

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
    lefts_ = TRY(call_.elements_of(left.value()));
    rights_ = TRY(call_.elements_of(right.value()));
    null_right_ = TRY(right_.null_record(rights_.empty() ? nullptr : &rights_[0].value, meter_));
    const std::optional<size_t> left_key = TRY(find_left_key());
    if (left_key && !lefts_.empty() && !rights_.empty()) {
      // The conformance suite shows that the comparison itself costs no depth here.
      TRY(call_.evaluator().observed(predicate_, [&] { return match_by_key(*left_key); }));
    } else {
      TRY(match_by_pair());
    }
    return rows_;
  }

 private:
  bool sides_share_a_name() const {
    const std::string_view name = right_.name();
    return left_.name() == "_2" || name == "_1" || name == "_" ||
           (!name.empty() && name == left_.name());
  }

  // Which operand of the predicate is the left element's key, if it is a keyed comparison.
  Result<std::optional<size_t>> find_left_key() {
    if (predicate_.kind != NodeKind::binary) return std::nullopt;
    if (predicate_.op != Op::equal && predicate_.op != Op::text_equal) return std::nullopt;
    if (sides_share_a_name()) return std::nullopt;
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
      scope.bind("_", *left, "_ is the left element of a join");
      scope.bind(left_.name(), *left);
      scope.bind(left_.position(), *left);
    }
    if (right != nullptr) {
      const std::string_view custom = "a name that both sides of a join bind is the right element";
      scope.bind(right_.name(), *right, sides_share_a_name() ? custom : "");
      scope.bind(right_.position(), *right, left_.name() == "_2" ? custom : "");
    }
    return call_.evaluator().operand(node);
  }

  // A right element is extended afresh for each pair, since the predicate may write to it.
  Status match_by_pair() {
    for (const Element& left_element : lefts_) {
      const Value left = TRY(left_.extend(left_element.value, meter_));
      const size_t rows_before = rows_.size();
      for (const Element& right_element : rights_) {
        const Value right = TRY(right_.extend(right_element.value, meter_));
        const Operand verdict = TRY(evaluate(predicate_, &left, &right));
        if (TRY(verdict.truth())) TRY(add_row(left, right));
      }
      if (rows_.size() == rows_before) TRY(add_unmatched(left));
    }
    return {};
  }

  // Yields whether there are any rows.
  Result<Value> match_by_key(size_t left_key_at) {
    std::vector<std::pair<Value, Operand>> keyed_rights;
    for (const Element& element : rights_) {
      const Value right = TRY(right_.extend(element.value, meter_));
      Operand key = TRY(evaluate(predicate_.children[1 - left_key_at], nullptr, &right));
      keyed_rights.emplace_back(right, std::move(key));
    }
    for (const Element& element : lefts_) {
      const Value left = TRY(left_.extend(element.value, meter_));
      const Operand key = TRY(evaluate(predicate_.children[left_key_at], &left, nullptr));
      const size_t rows_before = rows_.size();
      for (const auto& [right, other] : keyed_rights) {
        if (TRY(left_key_at == 0 ? keys_match(key, other) : keys_match(other, key))) {
          TRY(add_row(left, right));
        }
      }
      if (rows_.size() == rows_before) TRY(add_unmatched(left));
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

  Status add_unmatched(const Value& left) {
    return keeps_unmatched_ ? add_row(left, null_right_) : Status();
  }

  Status add_row(const Value& left, const Value& right) {
    if (rows_.size() == kMaxCollection) return meter_.refuse_size(call_.position());
    rows_.append(TRY(joined_row(left_, left, right_, right, meter_)));
    return {};
  }

  Call& call_;
  Meter& meter_;
  const Node& predicate_;
  bool keeps_unmatched_;
  JoinSide left_;
  JoinSide right_;
  std::vector<Element> lefts_;
  std::vector<Element> rights_;
  Value null_right_;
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
