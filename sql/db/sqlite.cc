#include <fmt/core.h>
#include <sqlite3.h>

#include <charconv>
#include <cstdlib>
#include <stdexcept>

#include "sql/db/database.h"

namespace selfuzz::sql {
namespace {

// SQLite prints 15 digits, which would hide the error in 0.1 + 0.2, and uses exponents.
std::string spell_double(std::string printed, double number) {
  if (!printed.contains('e') && std::strtod(printed.c_str(), nullptr) == number) return printed;
  char digits[400];
  std::string exact(digits,
                    std::to_chars(digits, std::end(digits), number, std::chars_format::fixed).ptr);
  return exact.contains('.') || exact.contains("inf") ? exact : exact + ".0";
}

model::Value sqlite_cell(sqlite3_stmt* row, int column) {
  const int type = sqlite3_column_type(row, column);
  if (type == SQLITE_NULL) return {};
  const double number = type == SQLITE_FLOAT ? sqlite3_column_double(row, column) : 0;
  const auto* start = static_cast<const char*>(sqlite3_column_blob(row, column));
  std::string bytes(start, start + sqlite3_column_bytes(row, column));
  if (type == SQLITE_BLOB) return model::Value::bin(std::move(bytes));
  if (type == SQLITE_FLOAT) return model::Value::text(spell_double(std::move(bytes), number));
  const char* declared = sqlite3_column_decltype(row, column);
  if (declared != nullptr && std::string_view(declared) == "BOOLEAN")
    return model::Value::boolean(bytes == "1");
  return text_cell(bytes);
}

class Sqlite final : public Database {
 public:
  Sqlite() {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(":memory:", &handle);
    connection_.reset(handle);
    if (status != SQLITE_OK)
      throw std::runtime_error(fmt::format("cannot open SQLite: {}", sqlite3_errstr(status)));
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, 64 << 20);
    // Otherwise a quoted name that matches no column is read as a string, and the fault is hidden.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    sqlite3_progress_handler(
        handle, 1'000'000, [](void* left) -> int { return --*static_cast<int*>(left) < 0; },
        &millions_of_steps_left_);
  }

  QueryResult query(const Statement& statement) override { return run(statement, true); }

  std::string version() override { return sqlite3_libversion(); }

 private:
  QueryResult change(const Statement& statement) override { return run(statement, false); }

  std::unexpected<Rejection> rejection(bool while_running) const {
    const std::string message = sqlite3_errmsg(connection_.get());
    // Nearly every error has the same number, so its words before any name stand for the class.
    const std::string code =
        message.ends_with("syntax error") ? "syntax error" : message.substr(0, message.find(':'));
    return std::unexpected(Rejection{code, message, while_running});
  }

  QueryResult run(const Statement& statement, bool read_only) {
    millions_of_steps_left_ = 100;
    sqlite3_stmt* handle = nullptr;
    const char* rest = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), statement.text.c_str(), -1, &handle, &rest) != 0)
      return rejection(false);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(handle,
                                                                           sqlite3_finalize);
    if (handle == nullptr || *rest != '\0' || (read_only && sqlite3_stmt_readonly(handle) == 0))
      return std::unexpected(Rejection{"not a query", "this is not one read-only statement"});
    if (std::cmp_not_equal(sqlite3_bind_parameter_count(handle), statement.parameters.size()))
      return std::unexpected(Rejection{"parameters", "the parameters do not fit the statement"});
    int slot = 0;
    for (const std::string& parameter : statement.parameters)
      sqlite3_bind_text(handle, ++slot, parameter.data(), parameter.size(), SQLITE_STATIC);
    model::Value rows = model::Value::list();
    int status = 0;
    while ((status = sqlite3_step(handle)) == SQLITE_ROW) {
      model::Value row;
      for (int column = 0; column < sqlite3_column_count(handle); ++column)
        row.set(sqlite3_column_name(handle, column), sqlite_cell(handle, column));
      rows.append(std::move(row));
    }
    if (status != SQLITE_DONE) return rejection(true);
    return rows;
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  int millions_of_steps_left_ = 0;
};

}  // namespace

std::unique_ptr<Database> open_sqlite() { return std::make_unique<Sqlite>(); }

}  // namespace selfuzz::sql
