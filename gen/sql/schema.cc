#include "gen/sql/schema.h"

namespace selfuzz::gen::sql {

Type Column::type() const {
  switch (content) {
    case Content::key:
    case Content::reference:
    case Content::count:
      return Type::count;
    case Content::integer:
    case Content::money:
    case Content::wide_decimal:
      return Type::number;
    case Content::numeral:
      return Type::numeral;
    case Content::flag:
      return Type::boolean;
    case Content::bytes:
      return Type::bytes;
    default:
      return Type::text;
  }
}

std::span<const Table> tables() {
  static const Table kTables[] = {
      {"T",
       {{"id", Content::key, "NUM"},
        {"n", Content::integer, "NUM"},
        {"m", Content::count, "NUM"},
        {"d", Content::money, "NUM"},
        {"e", Content::wide_decimal, "NUM"},
        {"s", Content::text, "TEXT"},
        {"w", Content::folded_text, "TEXT", "sargable"},
        {"k", Content::exact_text, "TEXT", "exact"},
        {"v", Content::numeral, "TEXT"},
        {"x", Content::numeral, "UNKNOWN"},
        {"g", Content::numeral, "NUM", "guard"},
        {"b", Content::flag, "BOOL"},
        {"y", Content::bytes, "BIN"}}},
      {"U",
       {{"id", Content::key, "NUM"},
        {"tid", Content::reference, "NUM"},
        {"q", Content::integer, "NUM"},
        {"p", Content::money, "NUM"},
        {"z", Content::text, "TEXT"},
        {"h", Content::numeral, "UNKNOWN"},
        {"f", Content::flag, "BOOL"}}},
  };
  return kTables;
}

std::span<const Table> stock_tables() {
  static const Table kTables[] = {
      {"ORDERS",
       {{"id", Content::key, "NUM"},
        {"customer_id", Content::reference, "NUM"},
        {"amount", Content::money, "NUM"},
        {"name", Content::text, "TEXT"}}},
      {"CUSTOMERS", {{"id", Content::key, "NUM"}, {"name", Content::text, "TEXT"}}},
  };
  return kTables;
}

std::span<const Derived> derived_variables() {
  static constexpr Derived kDerived[] = {
      {"NUMS", "LIST(N, M, D)"},
      {"TEXTS", "LIST(S, W)"},
      {"ITEMS", R"(FILTER(U, _["tid"] == ID))"},
      {"TAGS", R"(MAP(U, _["z"]))"},
      {"AMOUNTS", R"(MAP(U, _["q"]))"},
      {"VIEW", "T"},
      {"RATE", "2.50"},
      {"WORD", R"("a'A")"},
      {"OCTETS", R"(FROM_HEX("61ff"))"},
      {"WORDS", R"(LIST("a", "B", "10"))"},
  };
  return kDerived;
}

}  // namespace selfuzz::gen::sql
