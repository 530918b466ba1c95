// SPEC 7.4, but for the joins and the TOP family.
#include <algorithm>
#include <unordered_set>

#include "model/builtins/groups.h"
#include "model/call.h"
#include "model/walks.h"

namespace selfuzz::model {
namespace {

Result<Value> run_count(Call& call) { return Value::integer(call[0].value().size()); }

Result<Value> run_indexes(Call& call) {
  Value keys = Value::list();
  if (call[0].value().size() == 0) return keys;
  for (Element& element : TRY(call.elements_of(call[0].value()))) {
    keys.append(Value::text(std::move(element.key)));
  }
  return keys;
}

Result<Value> run_has(Call& call) {
  const std::string_view key = TRY(call[1].text());
  return Value::boolean(call[0].value().find(key) != nullptr);
}

Result<Value> run_list(Call& call) {
  TRY(call.reserve_children(call.size()));
  Value list = Value::list();
  for (size_t i = 0; i < call.size(); ++i) list.append(TRY(call.collect(call[i].value())));
  return list;
}

Result<Value> run_record(Call& call) {
  std::vector<std::string_view> keys;
  for (size_t i = 0; i < call.size(); i += 2) keys.push_back(TRY(call[i].text()));
  Value record;
  for (size_t i = 0; i < keys.size(); ++i) {
    record.set(keys[i], TRY(call.collect(call[2 * i + 1].value())));
  }
  TRY(call.reserve_children(record.size()));
  return record;
}

// TAKE keeps what comes before the count, and DROP what comes after.
template <bool before>
Result<Value> run_slice(Call& call) {
  const size_t count = TRY(call[1].integer(0));
  const std::vector<Element> elements = TRY(call.elements_of(call[0].value()));
  Value slice = Value::list();
  for (size_t i = 0; i < elements.size(); ++i) {
    if ((i < count) == before) slice.append(elements[i].value);
  }
  return slice;
}

Result<Value> run_select_columns(Call& call) {
  std::vector<std::string_view> columns;
  for (size_t i = 1; i < call.size(); ++i) columns.push_back(TRY(call[i].text()));
  Value rows = Value::list();
  for (const Element& element : TRY(call.elements_of(call[0].value()))) {
    Value selected;
    for (const std::string_view column : columns) {
      TRY(call.meter().charge(1));
      TRY(call.meter().charge_bytes(column.size()));
      if (const Value* field = element.value.find(column)) selected.set(column, *field);
    }
    rows.append(std::move(selected));
  }
  return rows;
}

Result<Value> run_distinct(Call& call) {
  std::unordered_set<std::string> seen;
  Value firsts = Value::list();
  for (const Element& element : TRY(call.elements_of(call[0].value()))) {
    std::string name = TRY(identity(element.value, call.position(), call.meter()));
    if (seen.insert(std::move(name)).second) firsts.append(element.value);
  }
  return firsts;
}

}  // namespace

std::vector<Builtin> structure_builtins() {
  using namespace row;
  using enum Role;
  return {
      strict("COUNT", "7.4", {form(list)}, number, run_count),
      strict("INDEXES", "7.4", {form(list)}, list, run_indexes),
      strict("HAS", "7.4", {form(list, key)}, boolean, run_has),
      strict("LIST", "7.4", {repeating(form(), 0, {any})}, list, run_list),
      strict("RECORD", "7.4", {repeating(form(), 0, {text, any})}, list, run_record),
      strict("TAKE", "7.4", {form(list, count)}, list, run_slice<true>),
      strict("DROP", "7.4", {form(list, count)}, list, run_slice<false>),
      strict("SELECT_COLS", "7.4", {repeating(form(list, key), 2, {key})}, list,
             run_select_columns),
      strict("DISTINCT", "7.4", {form(list)}, list, run_distinct),
      strict("DEDUPE", "7.4", {form(list)}, list, run_distinct),
  };
}

}  // namespace selfuzz::model
