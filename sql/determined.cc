#include "sql/determined.h"

#include <fmt/core.h>

#include <algorithm>

#include "corpus/hash.h"
#include "decimal/random.h"
#include "model/parser.h"
#include "sql/memory.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

// The first turns give each row every place, forwards and backwards; later ones are shuffles.
model::Value reordered(const model::Value& rows, size_t turn, Random& random) {
  std::vector<model::Value> order;
  order.reserve(rows.size());
  for (size_t row = 0; row < rows.size(); ++row)
    order.push_back(rows.child((row + (turn / 2)) % rows.size()));
  if (turn % 2 == 1) std::ranges::reverse(order);
  if (turn >= 2 * rows.size())
    for (size_t left = order.size(); left > 1; --left)
      std::swap(order[left - 1], order[random.below(left)]);
  model::Value list = model::Value::list();
  for (model::Value& row : order) list.append(std::move(row));
  return list;
}

bool yields_rows_in_any_order(const model::Node& step) {
  const auto is_bare_bucket = [](const model::Node& node) {
    return is_call(node, {"BUCKET"}) && node.children.size() == 2;
  };
  const bool groups = is_call(step, {"BUCKET"})
                          ? !is_bare_bucket(step)
                          : is_call(step, {"MAP"}) && holds_any(step.children[0], is_bare_bucket);
  return (groups || is_join(step) || is_call(step, {"DISTINCT", "DEDUPE"})) &&
         !holds_any(step.children[0], is_sort);
}

// SEL joins and groups in the order of the rows, and a server in any order at all, even one that
// few orders of the tables would give. So unless a sort came first, a shuffle follows each such
// step.
model::Node with_shuffles(model::Node node, size_t turn) {
  for (model::Node& child : node.children) child = with_shuffles(std::move(child), turn);
  if (!yields_rows_in_any_order(node)) return node;
  model::Node shuffle = *model::parse(fmt::format("SORT_BY(ROWS, CRC32(_K * {}))", 7919 * turn));
  shuffle.children[0] = std::move(node);
  return shuffle;
}

// For each row, a hash of the multiset of the rows up to it.
std::vector<uint64_t> running_hashes(const model::Value& rows) {
  std::vector<uint64_t> sums;
  sums.reserve(rows.size());
  for (size_t row = 0; row < rows.size(); ++row)
    sums.push_back((row == 0 ? 0 : sums.back()) + corpus::hash(dump(rows.child(row))));
  return sums;
}

std::vector<size_t> ranks_of(const std::vector<bool>& steady) {
  std::vector<size_t> ranks;
  for (size_t row = 0; row + 1 < steady.size(); ++row)
    ranks.push_back(steady[row] ? row : ranks.back());
  return ranks;
}

}  // namespace

Determined determined_part(const model::Node& program, const model::Value& tables,
                           const model::Value& answer,
                           const std::function<bool(std::span<const size_t>)>& enough) {
  constexpr size_t kTurns = 32;
  const std::vector<uint64_t> expected = running_hashes(answer);
  // Whether the rows before each place have been the same ones every time.
  std::vector<bool> steady(expected.size() + 1, true);
  const bool shuffles = holds_any(program, yields_rows_in_any_order);
  Random random(0);
  for (size_t turn = 1; turn <= kTurns; ++turn) {
    model::Value other_tables;
    for (size_t table = 0; table < tables.size(); ++table)
      other_tables.set(tables.key(table), reordered(tables.child(table), turn, random));
    const auto other = shuffles ? Memory(with_shuffles(program, turn), other_tables).evaluate()
                                : Memory(program, other_tables).evaluate();
    if (!other || other->size() != expected.size()) return {.count = false, .multiset = false};
    if (!steady.back()) continue;
    const std::vector<uint64_t> rows = running_hashes(*other);
    for (size_t row = 0; row < rows.size(); ++row)
      if (rows[row] != expected[row]) steady[row + 1] = false;
    if (enough && steady.back() && enough(ranks_of(steady))) break;
  }
  return {.multiset = steady.back(), .ranks = ranks_of(steady)};
}

}  // namespace selfuzz::sql
