#include "model/builtins/joined_rows.h"

#include <algorithm>

#include "model/text.h"

namespace selfuzz::model {
namespace {

bool is_nested_record(const Value& field) {
  return field.kind() == Kind::none && field.size() > 0 && !field.is_list();
}

Status charge_fields(const Value& element, Meter& meter) {
  for (size_t i = 0; i < element.size(); ++i) TRY(meter.charge_bytes(element.key(i).size()));
  return meter.charge(1 + element.size());
}

// In upper case, and sorted.
std::vector<std::string> field_names(const Value& element) {
  std::vector<std::string> names;
  names.reserve(element.size());
  for (size_t i = 0; i < element.size(); ++i) names.push_back(ascii_upper(element.key(i)));
  std::ranges::sort(names);
  return names;
}

void promote(Value& row, const Value& element, const Value& other, bool with_nulls) {
  const std::vector<std::string> taken = field_names(other);
  for (size_t i = 0; i < element.size(); ++i) {
    const Value& field = element.child(i);
    const std::string_view key = element.key(i);
    if (is_nested_record(field) || (field.is_null() && !with_nulls)) continue;
    if (row.find(key) != nullptr || std::ranges::binary_search(taken, ascii_upper(key))) continue;
    row.append(std::string(key), field);
  }
}

}  // namespace

JoinSide::JoinSide(std::string_view position, std::string_view name)
    : position_(position), name_(name), lower_name_(ascii_lower(name)) {}

Result<Value> JoinSide::extend(const Value& element, Meter& meter) const {
  if (!extends() || element.find(name_) != nullptr) return element;
  TRY(charge_fields(element, meter));
  TRY(meter.charge_bytes(name_.size()));
  Value extended;
  for (size_t i = 0; i < element.size(); ++i) {
    extended.append(std::string(element.key(i)), element.child(i));
  }
  extended.append(std::string(name_), element);
  if (extended.find(lower_name_) == nullptr) extended.append(lower_name_, element);
  return extended;
}

Result<Value> JoinSide::null_record(const Value* first, Meter& meter) const {
  const Value shape = TRY(extend(first != nullptr ? *first : Value(), meter));
  TRY(charge_fields(shape, meter));
  Value record;
  for (size_t i = 0; i < shape.size(); ++i) record.append(std::string(shape.key(i)), Value());
  return record;
}

void JoinSide::bind_in(Value& row, const Value& element) const {
  if (!name_.empty()) {
    row.set(name_, element);
    row.set(lower_name_, element);
  }
  row.set(position_, element);
}

Result<Value> joined_row(const JoinSide& left_side, const Value& left, const JoinSide& right_side,
                         const Value& right, Meter& meter) {
  TRY(charge_fields(left, meter));
  TRY(charge_fields(right, meter));
  TRY(meter.charge_bytes(left_side.name().size() + right_side.name().size()));
  Value row;
  for (size_t i = 0; i < left.size(); ++i) {
    if (is_nested_record(left.child(i))) row.append(std::string(left.key(i)), left.child(i));
  }
  left_side.bind_in(row, left);
  right_side.bind_in(row, right);

  const bool right_is_list = right.is_list() && right.size() > 0;
  if (right_is_list) meter.rests_on("a list on the right of a join has no fields");
  const Value& right_fields = right_is_list ? Value() : right;
  promote(row, left, right_fields, /*with_nulls=*/true);
  promote(row, right_fields, left, /*with_nulls=*/false);
  return row;
}

}  // namespace selfuzz::model
