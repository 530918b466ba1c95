// The tables that SQL programs read. They are fixed, so a column's type follows from its name.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace selfuzz::gen::sql {

// What an expression is good for.
enum class Type : uint8_t {
  count,    // a small whole number, not negative
  number,   // declared or computed as a number
  numeral,  // text that mostly spells a number, which a translator must guard
  text,
  boolean,
  bytes,
};

// What a column holds, which settles both its SQL type and its dirty values.
enum class Content : uint8_t {
  key,  // the row's position: unique and never NULL
  reference,
  count,
  integer,
  money,
  wide_decimal,
  text,         // under the server's default collation
  folded_text,  // under a collation that ignores case, in SQLite too
  exact_text,   // under a binary collation
  numeral,
  flag,
  bytes,
};

struct Column {
  std::string_view name;
  Content content;
  // The kind that its binding declares.
  std::string_view declared;
  // The flag that its binding sets, or empty.
  std::string_view flag;

  Type type() const;
};

struct Table {
  // The SEL variable. In SQL the name is in lower case.
  std::string_view name;
  std::vector<Column> columns;
};

// T and U. They share the column `id` alone, so a join promotes the others. In an expression each
// column is also a variable, such as N for T's `n`; ID is T's.
std::span<const Table> tables();
// ORDERS and CUSTOMERS, as upstream's `sqlfuzz` runners bind them.
std::span<const Table> stock_tables();

// A variable bound in another of the ways that SEL offers.
struct Derived {
  std::string_view name;
  // What it is in memory: SEL over the tables and the current row.
  std::string_view definition;
};
std::span<const Derived> derived_variables();

}  // namespace selfuzz::gen::sql
