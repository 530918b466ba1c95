// The schema's tables, in one database.
#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "sql/db/database.h"

namespace selfuzz::sql {

inline constexpr size_t kMaxRows = 64;

// Runs a setup and checks that it assigns lists of records that fit the schema. The result has T
// and U with every column: `id` is the row's position, and a field left out is 0, "", FALSE or no
// bytes. Fails with the cause.
std::expected<model::Value, std::string> rows_of_setup(const std::string& setup);

class Tables {
 public:
  // Creates the tables, or throws std::runtime_error.
  Tables(std::unique_ptr<Database> database, Dialect dialect);

  // Fills the tables from a setup, unless they hold it already, and gives T and U as the database
  // reads them back: that, and not the setup, is what a program sees in memory.
  const std::expected<model::Value, std::string>& load(const std::string& setup);
  Database& database() { return *database_; }

 private:
  std::expected<model::Value, std::string> fill(const model::Value& rows);

  std::unique_ptr<Database> database_;
  Dialect dialect_;
  std::optional<std::string> setup_;
  std::expected<model::Value, std::string> read_back_;
};

}  // namespace selfuzz::sql
