#include "sql/memory.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "corpus/hash.h"
#include "decimal/random.h"
#include "gen/sql/schema.h"
#include "model/parser.h"
#include "model/text.h"
#include "sql/tree.h"

namespace selfuzz::sql {
namespace {

// Far above what a generated program takes, and low enough that no server is sent a huge REPEAT.
constexpr uint64_t kRowBudget = 400'000;

const std::map<std::string_view, model::Node>& definitions() {
  static const auto kDefinitions = [] {
    std::map<std::string_view, model::Node> parsed;
    for (const gen::sql::Derived& derived : gen::sql::derived_variables())
      parsed.emplace(derived.name, *model::parse(derived.definition));
    return parsed;
  }();
  return kDefinitions;
}

struct Place {
  size_t table, column;
};

// Null unless the variable stands for a column.
const Place* place_of(std::string_view name) {
  static const auto kPlaces = [] {
    std::map<std::string, Place, std::less<>> places;
    const auto tables = gen::sql::tables();
    for (size_t table = 0; table < tables.size(); ++table)
      for (size_t column = 0; column < tables[table].columns.size(); ++column)
        places.emplace(model::ascii_upper(tables[table].columns[column].name),
                       Place{table, column});
    return places;
  }();
  const auto found = kPlaces.find(name);
  return found == kPlaces.end() ? nullptr : &found->second;
}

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

}  // namespace

Memory::Memory(const model::Node& program, const model::Value& tables)
    : program_(program), tables_(tables) {
  collect_variables(program, names_);
  for (const auto& [name, definition] : definitions())
    if (names_.contains(name)) collect_variables(definition, names_);
}

std::vector<RowChoice> Memory::choices() const {
  std::vector<RowChoice> choices(1);
  for (size_t table = 0; table < tables_.size(); ++table) {
    const auto is_column = [&](const std::string& name) {
      return place_of(name) != nullptr && place_of(name)->table == table;
    };
    // Even a constant is asked for each row of T: SQL that aggregates by mistake gives only one.
    const bool always = table == 0 && tables_.child(table).size() > 0;
    if (!always && std::ranges::none_of(names_, is_column)) continue;
    std::vector<RowChoice> wider;
    for (RowChoice choice : choices) {
      for (size_t row = 0; row < tables_.child(table).size(); ++row) {
        choice.positions[table] = row;
        wider.push_back(choice);
      }
    }
    choices = std::move(wider);
  }
  return choices;
}

std::optional<model::Value> Memory::evaluate(const RowChoice& choice,
                                             model::Observer* observer) const {
  return run(program_, tables_, choice, observer);
}

std::optional<model::Value> Memory::run(const model::Node& program, const model::Value& tables,
                                        const RowChoice& choice, model::Observer* observer) const {
  model::Session session;
  for (const std::string& name : names_) {
    if (const model::Value* table = tables.find(name)) session.set(name, *table);
    const Place* place = place_of(name);
    if (place == nullptr) continue;
    if (const auto row = choice.positions[place->table])
      session.set(name, tables.child(place->table).child(*row).child(place->column));
  }
  for (const auto& [name, definition] : definitions()) {
    if (!names_.contains(name)) continue;
    if (const auto value = session.run(definition, kRowBudget).value) session.set(name, *value);
  }
  return session.run(program, kRowBudget, observer).value;
}

Memory::Determined Memory::determined(const model::Value& answer) const {
  constexpr size_t kTurns = 32;
  const std::vector<uint64_t> expected = running_hashes(answer);
  Determined determined;
  // Whether the rows before each place have been the same ones every time.
  std::vector<bool> steady(expected.size() + 1, true);
  const bool shuffles = holds_any(program_, yields_rows_in_any_order);
  Random random(0);
  for (size_t turn = 1; turn <= kTurns; ++turn) {
    model::Value tables;
    for (size_t table = 0; table < tables_.size(); ++table)
      tables.set(tables_.key(table), reordered(tables_.child(table), turn, random));
    const auto other = shuffles ? run(with_shuffles(program_, turn), tables, {}, nullptr)
                                : run(program_, tables, {}, nullptr);
    if (!other || other->size() != expected.size()) return {.count = false, .multiset = false};
    if (!steady.back()) continue;
    const std::vector<uint64_t> rows = running_hashes(*other);
    for (size_t row = 0; row < rows.size(); ++row)
      if (rows[row] != expected[row]) steady[row + 1] = false;
  }
  determined.multiset = steady.back();
  for (size_t row = 0; row < expected.size(); ++row)
    determined.ranks.push_back(steady[row] ? row : determined.ranks.back());
  return determined;
}

model::Value Memory::named_tables() const {
  model::Value named;
  for (const std::string& name : names_) {
    const model::Value* table = tables_.find(name == "VIEW" ? "T" : name);
    if (table != nullptr) named.set(name, *table);
  }
  return named;
}

}  // namespace selfuzz::sql
