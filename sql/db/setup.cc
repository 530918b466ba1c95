#include "sql/db/setup.h"

#include <fmt/core.h>

#include "gen/sql/schema.h"
#include "model/session.h"
#include "sql/cells.h"

namespace selfuzz::sql {
namespace {

using gen::sql::Column;
using gen::sql::Content;
using gen::sql::Table;

constexpr size_t kMaxRows = 64;

model::Value default_cell(const Column& column) {
  if (column.content == Content::flag) return model::Value::boolean(false);
  if (column.content == Content::bytes) return model::Value::bin("");
  return model::Value::text(column.type() == gen::sql::Type::text ? "" : "0");
}

// A declared type that lies is the application's fault, so no such row is let in.
bool fits(const Column& column, const model::Value& cell) {
  if (cell.is_null()) return column.content != Content::reference;
  if (cell.size() > 0 || cell.kind() != default_cell(column).kind()) return false;
  if (column.type() != gen::sql::Type::count && column.type() != gen::sql::Type::number)
    return cell.kind() != model::Kind::text || !cell.scalar().contains('\0');
  const bool decimal = column.content == Content::money || column.content == Content::wide_decimal;
  return is_numeral(cell.scalar()) && (decimal || !cell.scalar().contains('.'));
}

std::expected<model::Value, std::string> complete_row(const Table& table, const model::Value& given,
                                                      size_t position) {
  const auto problem = [&](std::string_view what) {
    return std::unexpected(fmt::format("row {} of {} {}", position, table.name, what));
  };
  if (given.kind() != model::Kind::none || given.size() == 0)
    return problem("is not a record with a field");
  model::Value row;
  for (const Column& column : table.columns) {
    const model::Value* cell = given.find(column.name);
    if (column.content == Content::key) {
      if (cell != nullptr) return problem("gives an id, which is always the row's position");
      row.set(column.name, model::Value::integer(position));
    } else if (cell != nullptr && !fits(column, *cell)) {
      return problem(fmt::format("has a value that does not fit the column {}", column.name));
    } else {
      row.set(column.name, cell == nullptr ? default_cell(column) : *cell);
    }
  }
  for (size_t field = 0; field < given.size(); ++field)
    if (row.find(given.key(field)) == nullptr)
      return problem(fmt::format("has a field {:?}, which is no column", given.key(field)));
  return row;
}

}  // namespace

std::expected<model::Value, std::string> rows_of_setup(const std::string& setup) {
  constexpr uint64_t kSetupBudget = 200'000;
  model::Session session;
  if (!setup.empty()) {
    const model::Outcome outcome = session.run(setup, kSetupBudget);
    if (outcome.error) return std::unexpected("it fails with " + batch_line(*outcome.error));
    if (!outcome.value) return std::unexpected("it takes too long");
  }
  model::Value tables;
  for (const Table& table : gen::sql::tables()) {
    model::Value rows = model::Value::list();
    const model::Value* given = session.variables().find(table.name);
    if (given != nullptr && (given->kind() != model::Kind::none || given->size() > kMaxRows))
      return std::unexpected(
          fmt::format("{} is not a list of {} rows at most", table.name, kMaxRows));
    for (size_t index = 0; given != nullptr && index < given->size(); ++index) {
      auto row = complete_row(table, given->child(index), index + 1);
      if (!row) return row;
      rows.append(*std::move(row));
    }
    tables.set(table.name, std::move(rows));
  }
  for (size_t index = 0; index < session.variables().size(); ++index)
    if (const auto name = session.variables().key(index); tables.find(name) == nullptr)
      return std::unexpected(fmt::format("it assigns {}, and the tables are T and U", name));
  return tables;
}

}  // namespace selfuzz::sql
