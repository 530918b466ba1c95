#include "sql/memory.h"

#include <algorithm>
#include <map>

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

bool Memory::reads_a_row() const {
  return std::ranges::any_of(names_,
                             [](const std::string& name) { return place_of(name) != nullptr; });
}

std::optional<model::Value> Memory::evaluate(const RowChoice& choice,
                                             model::Observer* observer) const {
  model::Session session;
  for (const std::string& name : names_) {
    if (const model::Value* table = tables_.find(name)) session.set(name, *table);
    const Place* place = place_of(name);
    if (place == nullptr) continue;
    if (const auto row = choice.positions[place->table])
      session.set(name, tables_.child(place->table).child(*row).child(place->column));
  }
  for (const auto& [name, definition] : definitions()) {
    if (!names_.contains(name)) continue;
    if (const auto value = session.run(definition, kRowBudget).value) session.set(name, *value);
  }
  return session.run(program_, kRowBudget, observer).value;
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
