#include "sql/operands.h"

#include <algorithm>

#include "decimal/decimal.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

class OperandWatcher final : public model::Observer {
 public:
  explicit OperandWatcher(const model::Node& focus) : focus_(focus) {}

  void enter(const model::Node&) override {}
  void leave(const model::Node& node, const model::Value* value) override {
    if (value == nullptr) return;
    if (&node == &focus_) measure(*value);
    const auto is_node = [&](const model::Node& child) { return &child == &node; };
    if (std::ranges::none_of(focus_.children, is_node)) return;
    // A step's rows are not its operands, but a sort with no key goes by their first fields.
    if (!is_pipeline(node)) return note(*value);
    if (!is_sort(focus_) || focus_.text.ends_with("_BY")) return;
    for (size_t row = 0; row < value->size(); ++row) {
      const model::Value* key = &value->child(row);
      while (key->size() > 0) key = &key->child(0);
      note(*key);
    }
  }

  Operands seen;

 private:
  bool measure(const model::Value& value) {
    const auto number = decimal::Decimal::parse(value.scalar());
    if (!number) return false;
    const std::string digits = std::string(number->whole()) + std::string(number->fraction());
    const size_t first = std::min(digits.find_first_not_of('0'), digits.size());
    seen.digits = std::max(seen.digits, digits.size() - first);
    seen.whole_digits = std::max(seen.whole_digits, number->whole().size());
    seen.scale = std::max(seen.scale, number->scale());
    return true;
  }

  void note(const model::Value& value) {
    for (size_t index = 0; index < value.size(); ++index) note(value.child(index));
    seen.null |= value.is_null();
    seen.bytes |= value.kind() == model::Kind::bin;
    seen.boolean |= value.kind() == model::Kind::boolean;
    if (value.kind() != model::Kind::text) return;
    (measure(value) ? seen.numeral : seen.word) = true;
    for (const unsigned char byte : value.scalar()) {
      seen.unusual_text |= byte < ' ' || byte > '~';
      seen.non_ascii |= byte > 0x7f;
      seen.nul_character |= byte == 0;
    }
  }

  const model::Node& focus_;
};

}  // namespace

Operands operands_of(const model::Node& node, const Memory& memory, const RowChoice& row) {
  OperandWatcher watcher(node);
  memory.evaluate(row, &watcher);
  return watcher.seen;
}

}  // namespace selfuzz::sql
