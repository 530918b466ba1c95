// SPEC 7.3, but for the sorts.
#include <unordered_map>

#include "model/arithmetic.h"
#include "model/builtins/groups.h"
#include "model/call.h"
#include "model/text.h"
#include "model/walks.h"

namespace selfuzz::model {
namespace {

// An aggregate whose last argument is its one body.
struct Iteration {
  static Result<Iteration> start(Call& call) {
    const std::string_view binder = TRY(call.binder());
    const Operand source = TRY(call.evaluate(0));
    std::vector<Element> elements = TRY(call.elements_of(source.value()));
    return Iteration{call, binder, std::move(elements)};
  }

  Result<Operand> body(const Element& element) const {
    return call.evaluate(call.size() - 1, binder, element);
  }
  Result<bool> accepts(const Element& element) const { return TRY(body(element)).truth(); }

  Call& call;
  std::string_view binder;
  std::vector<Element> elements;
};

// ALL stops at the first FALSE, and ANY at the first TRUE.
template <bool decisive>
Result<Value> run_quantifier(Call& call) {
  const Iteration each = TRY(Iteration::start(call));
  for (const Element& element : each.elements) {
    if (TRY(each.accepts(element)) == decisive) return Value::boolean(decisive);
  }
  return Value::boolean(!decisive);
}

Result<Value> run_map(Call& call) {
  const Iteration each = TRY(Iteration::start(call));
  Value results = Value::list();
  for (const Element& element : each.elements) {
    const Operand result = TRY(each.body(element));
    results.append(TRY(call.collect(result.value())));
  }
  return results;
}

Result<Value> run_filter(Call& call) {
  const Iteration each = TRY(Iteration::start(call));
  Value kept = Value::list();
  for (const Element& element : each.elements) {
    if (!TRY(each.accepts(element))) continue;
    Value copy = TRY(call.collect(element.value));
    kept.append(element.key, std::move(copy));
  }
  return kept;
}

Result<Value> run_sum(Call& call) {
  const Iteration each = TRY(Iteration::start(call));
  decimal::Decimal total;
  for (const Element& element : each.elements) {
    const Operand term = TRY(each.body(element));
    TRY(call.meter().charge_bytes(total.text().size()));
    TRY(charge_digits(total.text().size(), call.meter()));
    decimal::Result sum = decimal::add(total, TRY(term.number()));
    if (!sum) {
      call.meter().rests_on("SUM blames its body for a total past the cap");
      return term.fail(decimal::code(sum.error()));
    }
    total = std::move(*sum);
  }
  return value_of(std::move(total));
}

Result<Value> run_join(Call& call) {
  std::vector<std::string_view> parts;
  const std::vector<Element> elements = TRY(call.elements_of(call[0].value()));
  uint64_t length = 0;
  for (const Element& element : elements) {
    parts.push_back(TRY(call[0].with(element.value).text()));
    length += count_code_points(parts.back());
  }
  const std::string_view separator = TRY(call[1].text());
  if (!parts.empty()) length += (parts.size() - 1) * count_code_points(separator);
  TRY(call.reserve_text(length));
  std::string joined;
  for (size_t i = 0; i < parts.size(); ++i) joined.append(i > 0 ? separator : "").append(parts[i]);
  return Value::text(std::move(joined));
}

// The two-argument BUCKET makes a record key of the group key, and so takes TEXT alone.
Result<std::string> record_key(const Operand& key) {
  if (key.value().kind() != Kind::text) return key.fail(key.is_null() ? "E_NULL" : "E_NOT_TEXT");
  return std::string(TRY(key.text()));
}

Result<Value> run_bucket(Call& call) {
  struct Group {
    Value key;
    Value members = Value::list();
  };
  const bool projects = call.size() > 2;
  const Operand source = TRY(call.evaluate(0));
  const std::string_view binder = TRY(call.binder());
  const size_t key_at = *call.find(Role::body);

  std::vector<Group> groups;
  std::unordered_map<std::string, size_t> places;
  for (const Element& element : TRY(call.elements_of(source.value()))) {
    const Operand key = TRY(call.evaluate(key_at, binder, element));
    std::string name =
        TRY(projects ? identity(key.value(), call.position(), call.meter()) : record_key(key));
    const auto [place, is_new] = places.emplace(std::move(name), groups.size());
    if (is_new) groups.push_back({key.value()});
    groups[place->second].members.append(TRY(call.collect(element.value, projects ? 1 : 2)));
  }

  Value result = projects || groups.empty() ? Value::list() : Value();
  for (const Group& group : groups) {
    if (projects) {
      const Operand projected = TRY(call.evaluate(key_at + 1, binder, group.members, group.key));
      result.append(TRY(call.collect(projected.value())));
    } else {
      result.append(std::string(group.key.scalar()), group.members);
    }
  }
  return result;
}

}  // namespace

std::vector<Builtin> aggregate_builtins() {
  using namespace row;
  using enum Role;
  const auto tests = {form(list, predicate), form(list, binder, predicate)};
  return {
      binding("ALL", "7.3", tests, boolean, run_quantifier<false>),
      binding("ANY", "7.3", tests, boolean, run_quantifier<true>),
      binding("FILTER", "7.3", tests, list, run_filter),
      binding("MAP", "7.3", {form(list, body), form(list, binder, body)}, list, run_map),
      binding("SUM", "7.3", {form(list, term), form(list, binder, term)}, number, run_sum),
      binding("BUCKET", "7.3",
              {form(list, body), form(list, body, body), form(list, binder, body, body)}, list,
              run_bucket),
      strict("JOIN", "7.3", {form(list, text)}, text, run_join),
  };
}

}  // namespace selfuzz::model
