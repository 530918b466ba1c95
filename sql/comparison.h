// One translation against the model's answer, on one database.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sql/cells.h"
#include "sql/memory.h"
#include "sql/translators.h"

namespace selfuzz::sql {

struct Mismatch {
  // Gap::none when the server rejected the statement.
  Gap gap = Gap::none;
  std::optional<Rejection> rejection;
  // Whether the translation as written was right, or refused, and only its plan is wrong.
  bool in_plan = false;
  // The hosts that finished the plan wrongly, unless all finished it alike.
  std::vector<std::string> only_hosts;
  // Whether the inline SQL was right.
  bool only_prepared = false;
  std::vector<std::string> caveats;
  // For an expression, the row on which it shows.
  RowChoice row;
  // For people.
  std::string sql, in_memory, in_database;
};

struct Comparison {
  bool translated = false;
  // Whether an answer from the database was held against one from memory.
  bool compared = false;
  // Names from excuses.h.
  std::set<std::string_view> excuses;
  // The gravest gap that a caveat accounted for, and that caveat.
  Gap tolerated = Gap::none;
  std::string_view tolerated_by;
  // The first that nothing at hand accounts for; see cause.h for the rest.
  std::optional<Mismatch> mismatch;
};

// What a comparison works with. `tables` is what the database holds.
struct Bench {
  Translators& translators;
  Database& database;
  const model::Value& tables;
  Finishers finishers;
};

// Runs each part of the translation inline and prepared.
Comparison compare(const Bench& bench, const Rule& rule, const model::Node& program,
                   const Translation& translation);

}  // namespace selfuzz::sql
