#include "harness/decimal_audit.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "model/operators.h"
#include "model/opinion.h"

namespace selfuzz::harness {
namespace {

using decimal::Operation;

std::optional<Operation> operation_at(const model::Node& node) {
  using enum model::NodeKind;
  if (node.kind != call && node.kind != unary && node.kind != binary) return std::nullopt;
  if (node.op >= model::Op::equal && node.op <= model::Op::greater_equal) return Operation::compare;
  const std::string_view spelling = node.kind == call ? node.text : describe(node.op).spelling;
  for (const auto& info : decimal::operations()) {
    if (info.spelling == spelling && std::cmp_equal(info.arity, node.children.size())) {
      return info.operation;
    }
  }
  return std::nullopt;
}

// Notes each operation on numbers, with the answer that the model gave.
class DecimalCollector : public model::Observer {
 public:
  DecimalCollector(const DecimalAudit::Budget& budget, std::vector<decimal::Step>& steps)
      : budget_(budget), steps_(steps) {}

  void enter(const model::Node&) override { first_operands_.push_back(operands_.size()); }

  void leave(const model::Node& node, const model::Value* value) override {
    const size_t first = first_operands_.back();
    first_operands_.pop_back();
    if (value != nullptr && noted_ < budget_.operations_per_program &&
        operands_.size() - first == node.children.size()) {
      note(node, std::span(operands_).subspan(first), *value);
    }
    operands_.resize(first);
    if (value != nullptr && !first_operands_.empty()) operands_.push_back(*value);
  }

 private:
  void note(const model::Node& node, std::span<const model::Value> operands,
            const model::Value& value) {
    const auto operation = operation_at(node);
    // An operand without text of its own is read through its first child: leave those out.
    const auto is_short_text = [&](const model::Value& operand) {
      return operand.kind() == model::Kind::text &&
             operand.scalar().size() <= budget_.operand_length;
    };
    if (!operation || !std::ranges::all_of(operands, is_short_text)) return;
    decimal::Step step{*operation, std::string(operands.front().scalar()),
                       std::string(operands.back().scalar()), std::string(value.scalar())};
    // The model shows only a truth value, so the order behind it is asked for again.
    if (operation == Operation::compare) step.answer = answer(step.operation, step.a, step.b);
    steps_.push_back(std::move(step));
    ++noted_;
  }

  const DecimalAudit::Budget& budget_;
  std::vector<decimal::Step>& steps_;
  size_t noted_ = 0;
  // The values of the finished children of each open node, and where each node's begin.
  std::vector<model::Value> operands_;
  std::vector<size_t> first_operands_;
};

}  // namespace

void DecimalAudit::offer(std::string_view program) {
  if (offered_++ % budget_.one_program_in != 0) return;
  DecimalCollector collector(budget_, waiting_);
  model::opinion_of(program, budget_.model_cost, &collector);
  if (waiting_.size() >= budget_.batch_size) flush();
}

void DecimalAudit::flush() {
  if (waiting_.empty()) return;
  if (!oracle_) {
    oracle_ = std::make_unique<PythonOracle>(script_);
  }
  const std::vector<std::string> answers = oracle_->answers(waiting_);
  for (size_t i = 0; i < answers.size(); ++i) {
    if (answers[i] == waiting_[i].answer) continue;
    ++fault_count_;
    const auto same_operation = [&](const OracleFault& fault) {
      return fault.step.operation == waiting_[i].operation;
    };
    if (std::ranges::none_of(faults_, same_operation)) faults_.push_back({waiting_[i], answers[i]});
  }
  checked_ += answers.size();
  waiting_.clear();
}

}  // namespace selfuzz::harness
