#include "sql/db/database.h"

#include <utf8.h>

namespace selfuzz::sql {

std::expected<void, Rejection> Database::write(std::span<const Statement> statements) {
  QueryResult result = change({std::string(begin_writing())});
  for (const Statement& statement : statements)
    if (result) result = change(statement);
  const QueryResult ending = change({result ? "COMMIT" : "ROLLBACK"});
  if (result && ending) return {};
  return std::unexpected(result ? ending.error() : result.error());
}

model::Value text_cell(const std::string& bytes) {
  return model::Value::text(utf8::replace_invalid(bytes));
}

std::string number_placeholders(std::string_view text) {
  std::string numbered;
  char open_quote = 0;
  int count = 0;
  for (const char each : text) {
    if (open_quote == 0 && each == '?') {
      numbered += '$' + std::to_string(++count);
      continue;
    }
    if (open_quote == 0 && (each == '\'' || each == '"')) {
      open_quote = each;
    } else if (each == open_quote) {
      open_quote = 0;
    }
    numbered += each;
  }
  return numbered;
}

}  // namespace selfuzz::sql
