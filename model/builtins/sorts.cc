// The sorts of SPEC 7.3, and the TOP family of 7.4.
#include <algorithm>
#include <bit>
#include <compare>

#include "model/builtins/groups.h"
#include "model/call.h"
#include "model/text.h"

namespace selfuzz::model {
namespace {

// A place in the one total order.
struct SortKey {
  enum class Rank { null, boolean, number, text, bin };

  static SortKey of(const Value& key, Meter& meter) {
    const Value& leaf = first_leaf(key);
    if (leaf.kind() == Kind::none) return {Rank::null};
    if (leaf.kind() == Kind::boolean) return {Rank::boolean, decimal::Decimal(leaf.is_true())};
    if (leaf.kind() == Kind::bin) return {Rank::bin, {}, leaf.scalar()};
    decimal::Result number = decimal::Decimal::parse(leaf.scalar());
    if (number) return {Rank::number, std::move(*number)};
    if (number.error() == decimal::Failure::kRange) {
      meter.rests_on("a numeral past the digit cap sorts as text");
    }
    return {Rank::text, {}, leaf.scalar()};
  }

  std::weak_ordering compare(const SortKey& other) const {
    if (rank != other.rank) return rank <=> other.rank;
    if (rank < Rank::text) return decimal::compare(number, other.number);
    return bytes <=> other.bytes;
  }

  Rank rank;
  decimal::Decimal number;
  std::string_view bytes;
};

bool is_direction(std::string_view text) { return text == "ASC" || text == "DESC"; }

Result<bool> is_descending(const Operand& direction, Meter& meter) {
  const std::string_view written = TRY(direction.text());
  const std::string upper = ascii_upper(written);
  if (!is_direction(upper)) return direction.fail("E_BAD_ARG");
  if (upper != written) meter.rests_on("a direction may be in lower case");
  return upper == "DESC";
}

// How a call sorts: every form of every sort comes down to this.
struct Ordering {
  static Result<Ordering> of(Call& call, bool descending) {
    const std::string_view binder = TRY(call.binder());
    if (const std::optional<size_t> direction = call.find(Role::direction)) {
      descending = TRY(is_descending(TRY(call.evaluate(*direction)), call.meter()));
    }
    return Ordering{binder, call.find(Role::body), descending};
  }

  std::string_view binder;
  std::optional<size_t> key_at;
  bool descending;
};

Result<Value> first_in_order(Call& call, const std::vector<Element>& elements,
                             const Ordering& ordering, size_t count) {
  std::vector<Value> keys;
  std::vector<Value> copies;
  for (const Element& element : elements) {
    keys.push_back(ordering.key_at
                       ? TRY(call.evaluate(*ordering.key_at, ordering.binder, element)).value()
                       : element.value);
    copies.push_back(TRY(call.collect(element.value)));
  }

  const uint64_t passes = std::bit_width(elements.size());
  TRY(call.meter().charge(elements.size() * passes / 2));
  std::vector<SortKey> places;
  std::vector<size_t> order;
  for (const Value& key : keys) {
    TRY(call.meter().charge_bytes(first_leaf(key).scalar().size() * passes));
    order.push_back(places.size());
    places.push_back(SortKey::of(key, call.meter()));
  }
  std::ranges::sort(order, [&](size_t a, size_t b) {
    const std::weak_ordering by_key = places[a].compare(places[b]);
    if (by_key == 0) return a < b;
    return ordering.descending ? by_key > 0 : by_key < 0;
  });

  Value sorted = Value::list();
  for (size_t i = 0; i < std::min(count, order.size()); ++i) sorted.append(copies[order[i]]);
  return sorted;
}

template <bool descending>
Result<Value> run_sort(Call& call) {
  const Operand source = TRY(call.evaluate(0));
  const std::vector<Element> elements = TRY(call.elements_of(source.value()));
  const Ordering ordering = TRY(Ordering::of(call, descending));
  return first_in_order(call, elements, ordering, elements.size());
}

Result<int64_t> top_count(Call& call) { return TRY(call.evaluate(call.size() - 1)).integer(0); }

// Whether the binder and direction are right on their face, so that checking them cannot fail.
bool is_plainly_ordered(const Call& call) {
  const std::optional<size_t> at = call.find(Role::direction);
  const Node* direction = at ? &call.argument(*at) : nullptr;
  return call.binder() && (direction == nullptr ||
                           (direction->kind == NodeKind::text && is_direction(direction->text)));
}

template <bool descending>
Result<Value> run_top(Call& call) {
  const Operand source = TRY(call.evaluate(0));
  const uint64_t mutations_before = call.evaluator().mutations();
  const Result<int64_t> counted = top_count(call);
  if (!counted && !is_plainly_ordered(call)) call.meter().rests_on("TOP checks its count first");
  const int64_t count = TRY(counted);
  const Ordering ordering = TRY(Ordering::of(call, descending));
  if (call.evaluator().mutations() != mutations_before) {
    call.meter().rests_on("TOP takes its snapshot after its count and direction");
  }
  const std::vector<Element> elements = TRY(call.elements_of(source.value()));
  if (count > 0) return first_in_order(call, elements, ordering, count);
  if (ordering.key_at && !elements.empty()) call.meter().rests_on("a count of 0 skips the keys");
  return Value::list();
}

}  // namespace

std::vector<Builtin> sort_builtins() {
  using namespace row;
  using enum Role;
  const auto sorts = {form(list), form(list, body), form(list, binder, body)};
  const auto tops = {form(list, count), form(list, body, count), form(list, binder, body, count)};
  return {
      binding("SORT", "7.3", sorts, list, run_sort<false>),
      binding("SORT_DESC", "7.3", sorts, list, run_sort<true>),
      binding("SORT_BY", "7.3",
              {form(list, body), form(list, body, direction), form(list, binder, body),
               form(list, binder, body, direction)},
              list, run_sort<false>),
      binding("TOP", "7.4", tops, list, run_top<false>),
      binding("TOP_DESC", "7.4", tops, list, run_top<true>),
      binding("TOP_BY", "7.4",
              {form(list, body, count), form(list, body, direction, count),
               form(list, binder, body, count), form(list, binder, body, direction, count)},
              list, run_top<false>),
  };
}

}  // namespace selfuzz::model
