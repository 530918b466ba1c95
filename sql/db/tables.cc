#include "sql/db/tables.h"

#include <fmt/format.h>

#include <stdexcept>

#include "gen/sql/schema.h"
#include "model/text.h"
#include "sql/db/setup.h"

namespace selfuzz::sql {
namespace {

using gen::sql::Column;
using gen::sql::Content;
using gen::sql::Table;

std::string_view sql_type(Content content, Dialect dialect) {
  const auto by_dialect = [&](const char* sqlite, const char* postgresql, const char* mysql) {
    return dialect == Dialect::sqlite       ? sqlite
           : dialect == Dialect::postgresql ? postgresql
                                            : mysql;
  };
  switch (content) {
    case Content::key:
      return by_dialect("INTEGER PRIMARY KEY", "INTEGER NOT NULL", "INTEGER PRIMARY KEY");
    case Content::money:
      return "DECIMAL(12,2)";
    case Content::wide_decimal:
      return by_dialect("NUMERIC", "NUMERIC", "DECIMAL(38,12)");
    case Content::text:
    case Content::numeral:
      return "VARCHAR(200)";
    case Content::folded_text:
      return by_dialect("TEXT COLLATE NOCASE", "VARCHAR(200)", "VARCHAR(200)");
    case Content::exact_text:
      return by_dialect("TEXT", "VARCHAR(200) COLLATE \"C\"",
                        dialect == Dialect::mysql ? "VARCHAR(200) COLLATE utf8mb4_0900_bin"
                                                  : "VARCHAR(200) COLLATE utf8mb4_nopad_bin");
    case Content::flag:
      return "BOOLEAN";
    case Content::bytes:
      return by_dialect("BLOB", "BYTEA", "VARBINARY(200)");
    default:
      return "INTEGER";
  }
}

Statement insertion(const Table& table, const model::Value& rows, Dialect dialect) {
  Statement insert{fmt::format("INSERT INTO {} VALUES ", model::ascii_lower(table.name))};
  for (size_t row = 0; row < rows.size(); ++row) {
    insert.text += row == 0 ? "(" : ", (";
    for (size_t column = 0; column < table.columns.size(); ++column) {
      const model::Value& cell = rows.child(row).child(column);
      if (column > 0) insert.text += ", ";
      if (cell.kind() == model::Kind::text) {
        insert.text += '?';
        insert.parameters.emplace_back(cell.scalar());
      } else if (cell.kind() == model::Kind::bin) {
        const std::string hex = model::lower_hex(cell.scalar());
        insert.text += (dialect == Dialect::postgresql ? "'\\x" : "x'") + hex + "'";
      } else {
        insert.text += cell.is_null() ? "NULL" : cell.is_true() ? "TRUE" : "FALSE";
      }
    }
    insert.text += ')';
  }
  return insert;
}

}  // namespace

Tables::Tables(std::unique_ptr<Database> database, Dialect dialect)
    : database_(std::move(database)), dialect_(dialect) {
  std::vector<Statement> creations;
  for (const Table& table : gen::sql::tables()) {
    std::vector<std::string> columns;
    columns.reserve(table.columns.size());
    for (const Column& column : table.columns)
      columns.push_back(fmt::format("{} {}", column.name, sql_type(column.content, dialect)));
    creations.push_back({fmt::format("CREATE TABLE {} ({})", model::ascii_lower(table.name),
                                     fmt::join(columns, ", "))});
  }
  if (const auto created = database_->write(creations); !created) {
    throw std::runtime_error(
        fmt::format("cannot create tables in {}: {}", name_of(dialect), created.error().message));
  }
}

const std::expected<model::Value, std::string>& Tables::load(const std::string& setup) {
  if (setup_ != setup) {
    setup_ = setup;
    read_back_ = rows_of_setup(setup);
    if (read_back_) read_back_ = fill(*read_back_);
  }
  return read_back_;
}

std::expected<model::Value, std::string> Tables::fill(const model::Value& rows) {
  std::vector<Statement> changes;
  for (const Table& table : gen::sql::tables()) {
    // Nothing vacuums a temporary table, and dead rows would change the order of a scan.
    changes.push_back({(dialect_ == Dialect::postgresql ? "TRUNCATE " : "DELETE FROM ") +
                       model::ascii_lower(table.name)});
    const model::Value& own = *rows.find(table.name);
    if (own.size() > 0) changes.push_back(insertion(table, own, dialect_));
  }
  // A double that SQLite cannot print in full has no one SEL value, so keep only those that it can.
  if (dialect_ == Dialect::sqlite) {
    changes.push_back(
        {"UPDATE t SET e = iif(e GLOB '*e*', CAST(e AS INTEGER), CAST(e AS TEXT)) "
         "WHERE typeof(e) = 'real'"});
  }
  if (const auto written = database_->write(changes); !written)
    return std::unexpected("the database refuses it: " + written.error().message);
  model::Value read_back;
  for (const Table& table : gen::sql::tables()) {
    const QueryResult result = database_->query(
        {fmt::format("SELECT * FROM {} ORDER BY id", model::ascii_lower(table.name))});
    if (!result) throw std::runtime_error("cannot read a table back: " + result.error().message);
    read_back.set(table.name, *result);
  }
  return read_back;
}

}  // namespace selfuzz::sql
