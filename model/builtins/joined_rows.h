// What a join's binders and rows hold: "Joined rows" in SPEC 7.4.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/meter.h"
#include "model/value.h"

namespace selfuzz::model {

// One side of a join.
class JoinSide {
 public:
  // `position` is `_1` or `_2`. `name` is empty if the side has none.
  JoinSide(std::string_view position, std::string_view name);

  std::string_view position() const { return position_; }
  std::string_view name() const { return name_; }

  // An element as the predicate sees it.
  Result<Value> extend(const Value& element, Meter& meter) const;
  // What stands for this side in a row that matched nothing, given its first element if it has any.
  Result<Value> null_record(const Value* first, Meter& meter) const;
  // Sets this side's binder keys.
  void bind_in(Value& row, const Value& element) const;

 private:
  bool extends() const { return !name_.empty() && name_ != "_1" && name_ != "_2"; }

  std::string_view position_;
  std::string_view name_;
  std::string lower_name_;
};

// The row for two extended elements.
Result<Value> joined_row(const JoinSide& left_side, const Value& left, const JoinSide& right_side,
                         const Value& right, Meter& meter);

}  // namespace selfuzz::model
