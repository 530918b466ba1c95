#pragma once

#include <cstdint>
#include <string_view>

#include "model/result.h"

namespace selfuzz::model {

// The record of one run: what it cost, and whether it rested on custom. Work is charged before it
// is done, in units of about one small node on a host.
class Meter {
 public:
  explicit Meter(uint64_t budget) : budget_(budget) {}

  // Fails with kOverBudget once the cost has passed the budget.
  [[nodiscard]] Status charge(uint64_t units, uint64_t of_which_bulk = 0) {
    bulk_cost_ += of_which_bulk;
    cost_ += units;
    if (cost_ > budget_) return fail(kOverBudget, {});
    return {};
  }
  [[nodiscard]] Status charge_bytes(uint64_t count) {
    return charge(count / kBytesPerUnit, count / kBytesPerUnit);
  }
  // A host takes about as long to compile two characters as to evaluate a node.
  [[nodiscard]] Status charge_source(std::string_view source) { return charge(source.size() / 2); }

  // The error for a result past the text or the collection cap.
  auto refuse_size(Position position) {
    refused_size_ = true;
    return fail("E_RANGE", position);
  }
  bool refused_size() const { return refused_size_; }

  uint64_t cost() const { return cost_; }
  uint64_t bulk_cost() const { return bulk_cost_; }
  uint64_t remaining() const { return cost_ < budget_ ? budget_ - cost_ : 0; }

  // Notes that the answer depends on a point that the specification leaves open, if one is named.
  void rests_on(std::string_view question) {
    if (custom_.empty()) custom_ = question;
  }
  std::string_view custom() const { return custom_; }

 private:
  static constexpr uint64_t kBytesPerUnit = 16;

  uint64_t budget_;
  uint64_t cost_ = 0;
  uint64_t bulk_cost_ = 0;
  bool refused_size_ = false;
  std::string_view custom_;
};

}  // namespace selfuzz::model
