// A connection that works in a schema of its own, which goes when the connection does.
#pragma once

#include <expected>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gen/sql/dialect.h"
#include "model/value.h"
#include "sql/db/address.h"

namespace selfuzz::sql {

using gen::sql::Dialect;

struct Statement {
  // One statement, with `?` for each parameter.
  std::string text;
  // Bound as text, as upstream's runners do.
  std::vector<std::string> parameters;
};

// Why a server would not run a statement.
struct Rejection {
  // The SQLSTATE, or the server's own number where that says more.
  std::string code;
  std::string message;
  // Whether a value is to blame, and not the statement's syntax or types.
  bool about_data = false;
};

// A list of records. A cell is NULL, BIN, BOOL if its column is known to be boolean, or else TEXT.
using QueryResult = std::expected<model::Value, Rejection>;

// A lost connection throws std::runtime_error.
class Database {
 public:
  virtual ~Database() = default;
  // The text comes from a translator under test, so it runs alone, read-only and with a time limit.
  virtual QueryResult query(const Statement& statement) = 0;
  // Runs statements of our own as one transaction.
  std::expected<void, Rejection> write(std::span<const Statement> statements);
  virtual std::string version() = 0;

 private:
  virtual QueryResult change(const Statement& statement) = 0;
  virtual std::string_view begin_writing() const { return "BEGIN"; }
};

// These throw std::runtime_error, without the password, if the server cannot be reached or the
// program was built without its client library.
std::unique_ptr<Database> open_sqlite();
std::unique_ptr<Database> open_postgresql(const Address& address);
std::unique_ptr<Database> open_mysql(const Address& address);

// With U+FFFD for bytes that are not UTF-8, which SQLite lets into text.
model::Value text_cell(const std::string& bytes);

// Turns each `?` outside quotes into $1, $2 and so on.
std::string number_placeholders(std::string_view text);

}  // namespace selfuzz::sql
