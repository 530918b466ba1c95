#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "decimal/random.h"
#include "gen/sql/dialect.h"
#include "gen/sql/schema.h"

namespace selfuzz::gen::sql {

// Something that an expression may read: a variable, or a field of a binder.
struct Operand {
  std::string source;
  Type type;
};
using Scope = std::vector<Operand>;

// `binder["name"]` for each column.
Scope fields_of(const Table& table, std::string_view binder);

// Writes well-typed expressions, with a rare slip so that refusals are compared too.
class ExpressionWriter {
 public:
  // `over_row` allows the variables that only an expression over a row of T has.
  ExpressionWriter(Random& random, Target target, bool over_row)
      : random_(random), target_(target), over_row_(over_row) {}

  // Binds as a primary does. At depth 0 it is an operand or a literal.
  std::string write(Type type, int depth, const Scope& scope);
  Type any_type();
  // The two tables that this target has.
  std::span<const Table> schema() const { return target_.stock ? stock_tables() : tables(); }

 private:
  std::string leaf(Type type, const Scope& scope);
  std::string_view choose_pattern(Type type);
  std::string expand(std::string_view pattern, int depth, Scope scope);
  std::string collection(char kind, const std::string& binder, Scope& scope);

  Random& random_;
  Target target_;
  bool over_row_;
  int binders_ = 0;
};

}  // namespace selfuzz::gen::sql
