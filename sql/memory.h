// What a SQL program means: the model's answer over the rows that the database holds.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/session.h"
#include "model/syntax.h"

namespace selfuzz::sql {

// The rows that an expression is evaluated for: a position in T and one in U, or none for a table
// whose columns it does not read.
struct RowChoice {
  std::optional<size_t> positions[2];
};

// Both arguments must outlive it. `tables` has T and U.
class Memory {
 public:
  Memory(const model::Node& program, const model::Value& tables);

  // In the order of the ids: each row of T, and each of U too if it reads a column of that.
  std::vector<RowChoice> choices() const;
  // Whether it names a variable that stands for a column, which a whole statement does not bind.
  bool reads_a_row() const;
  // Empty where SEL raises, or the budget runs out.
  std::optional<model::Value> evaluate(const RowChoice& choice = {},
                                       model::Observer* observer = nullptr) const;

  // The tables that the program names, as a record.
  model::Value named_tables() const;

 private:
  const model::Node& program_;
  const model::Value& tables_;
  // With those that its derived variables read.
  std::set<std::string, std::less<>> names_;
};

}  // namespace selfuzz::sql
