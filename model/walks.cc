#include "model/walks.h"

#include "model/limits.h"

namespace selfuzz::model {
namespace {

Status visit_level(const Value& value, int64_t levels_above, Position position, Meter& meter) {
  if (levels_above >= kMaxDepth) return fail("E_DEPTH", position);
  size_t bytes = value.scalar().size();
  for (size_t i = 0; i < value.size(); ++i) bytes += value.key(i).size();
  TRY(meter.charge(value.size()));
  return meter.charge_bytes(bytes);
}

Result<bool> identical_below(const Value& a, const Value& b, int64_t levels_above,
                             Position position, Meter& meter) {
  TRY(visit_level(a, levels_above, position, meter));
  if (a.kind() != b.kind() || a.is_true() != b.is_true() || a.scalar() != b.scalar() ||
      a.size() != b.size()) {
    return false;
  }
  for (size_t i = 0; i < a.size(); ++i) {
    if (a.key(i) != b.key(i)) return false;
    if (!TRY(identical_below(a.child(i), b.child(i), levels_above + 1, position, meter))) {
      return false;
    }
  }
  return true;
}

Status visit_all(const Value& value, int64_t levels_above, Position position, Meter& meter) {
  TRY(visit_level(value, levels_above, position, meter));
  for (size_t i = 0; i < value.size(); ++i) {
    TRY(visit_all(value.child(i), levels_above + 1, position, meter));
  }
  return {};
}

}  // namespace

Result<Value> deep_copy(const Value& value, int64_t levels_above, Position position, Meter& meter) {
  TRY(visit_level(value, levels_above, position, meter));
  Value copy = value.childless();
  for (size_t i = 0; i < value.size(); ++i) {
    Value child = TRY(deep_copy(value.child(i), levels_above + 1, position, meter));
    copy.append(std::string(value.key(i)), std::move(child));
  }
  return copy;
}

Result<bool> identical(const Value& a, const Value& b, Position position, Meter& meter) {
  return identical_below(a, b, 0, position, meter);
}

Status charge_dump(const Value& value, Position position, Meter& meter) {
  return visit_all(value, 0, position, meter);
}

Result<std::string> identity(const Value& value, Position position, Meter& meter) {
  TRY(charge_dump(value, position, meter));
  return dump(value);
}

}  // namespace selfuzz::model
