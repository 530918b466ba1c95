// The schema's tables, in one database.
#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "sql/db/database.h"

namespace selfuzz::sql {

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
