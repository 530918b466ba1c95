#include "gen/sql/values.h"

#include <fmt/format.h>

namespace selfuzz::gen::sql {
namespace {

// Each pool starts with plain values and ends with hard ones.
struct Pool {
  std::vector<std::string_view> plain;
  std::vector<std::string_view> hard;

  std::string_view draw(Random& random, size_t hard_percent) const {
    return random.pick(!hard.empty() && random.percent(hard_percent) ? hard : plain);
  }
};

const Pool& pool_of(Content content) {
  static const Pool kCounts{{"0", "1", "1", "2", "2", "3", "5"}, {}};
  static const Pool kIntegers{{"0", "1", "2", "3", "7", "9", "10", "100", "-1", "-2", "-7"},
                              {"2147483647", "-2147483648", "65536", "255"}};
  static const Pool kMoney{{"1.00", "2.50", "-2.50", "0.50", "1.25", "10.00", "0.00", "-0.75"},
                           {"0.10", "0.01", "-0.01", "2.68", "9999999999.99", "0.30"}};
  static const Pool kWide{{"1", "1.0", "1.00", "2.5", "-1.5", "0.125", "3", "10"},
                          {"0.000000000001", "0.00000000005", "9007199254740993", "2.675",
                           "9223372036854775807", "-9223372036854775808", "0.999999999999",
                           "99999999999999999999", "12345678901234567890.123456789012"}};
  // In source form. Neighbours differ only in what some collation ignores.
  static const Pool kTexts{
      {R"("a")", R"("A")", R"("b")", R"("B")", R"("ab")", R"("aB")", R"("abc")", R"("a ")",
       R"(" a")", R"("")", R"("banana")", R"(" ")", R"("10")", R"("9")"},
      {R"(" a ")",  R"("\ta\r\n")",  R"("a\n")",    R"("a \n")",       R"("\n")",   R"("\t")",
       R"("\r")",   R"("\u{a0}a")",  R"("a\u{b}")", R"("a \u{2028}")", R"("é")",    R"("É")",
       R"("e")",    R"("e\u{301}")", R"("ß")",      R"("ss")",         R"("😀")",   R"("😁")",
       R"("a😀b")", R"("\u{ffff}")", R"("a'b")",    R"("'")",          R"("a\\b")", R"("\\")",
       R"("\"")",   R"("%")",        R"("_")",      R"("?")",          R"("$1")",   R"("1.0")",
       R"("1")",    R"("007")",      R"("-0")",     R"("1e3")",        R"("NULL")"}};
  static const Pool kNumerals{
      {R"("1")", R"("2")", R"("9")", R"("10")", R"("-3")", R"("2.5")", R"("2.50")", R"("0")"},
      {R"("007")", R"("-0")", R"("1.0")", R"("0.00000000001")", R"("9007199254740993")",
       R"("99999999999999999999")", R"(" 2")", R"("1e3")", R"("2\n")", R"("x")", R"("")"}};
  static const Pool kFlags{{"TRUE", "FALSE"}, {}};
  static const Pool kBytes{{R"(TO_UTF8("a"))", R"(TO_UTF8("A"))", R"(TO_UTF8("ab"))",
                            R"(TO_UTF8(""))", R"(TO_UTF8("é"))", R"(TO_UTF8("a "))"},
                           {R"(FROM_HEX("00"))", R"(FROM_HEX("ff"))", R"(FROM_HEX("610062"))",
                            R"(FROM_HEX("c3"))", R"(FROM_HEX("5c"))"}};
  switch (content) {
    case Content::key:
    case Content::reference:
    case Content::count:
      return kCounts;
    case Content::integer:
      return kIntegers;
    case Content::money:
      return kMoney;
    case Content::wide_decimal:
      return kWide;
    case Content::numeral:
      return kNumerals;
    case Content::flag:
      return kFlags;
    case Content::bytes:
      return kBytes;
    default:
      return kTexts;
  }
}

std::string rows_of(const Table& table, Random& random, size_t hard_percent, bool with_nulls) {
  std::vector<std::vector<std::string>> rows(random.one_in(24) ? 0 : random.between(2, 6));
  for (const Column& column : table.columns) {
    if (column.content == Content::key) continue;
    const bool nullable = with_nulls && column.content != Content::reference && random.one_in(2);
    for (size_t row = 0; row < rows.size(); ++row) {
      // Repeating an earlier cell makes the duplicates and ties.
      if (row > 0 && random.one_in(5)) {
        rows[row].push_back(rows[random.below(row)].back());
        continue;
      }
      const std::string_view cell = nullable && random.one_in(3)
                                        ? "NULL"
                                        : pool_of(column.content).draw(random, hard_percent);
      rows[row].push_back(fmt::format("\"{}\", {}", column.name, cell));
    }
  }
  std::vector<std::string> records;
  records.reserve(rows.size());
  for (const auto& row : rows) records.push_back(fmt::format("RECORD({})", fmt::join(row, ", ")));
  return fmt::format("{} = LIST({})", table.name, fmt::join(records, ", "));
}

}  // namespace

std::string literal_of(Type type, Random& random) {
  constexpr Content kContentOfType[] = {Content::count, Content::integer, Content::numeral,
                                        Content::text,  Content::flag,    Content::bytes};
  Content content = kContentOfType[static_cast<size_t>(type)];
  if (type == Type::number && random.one_in(3))
    content = random.pick({Content::money, Content::wide_decimal});
  // A hard numeral may be no number, and few dialects spell hard bytes: both are refused.
  const size_t hard_percent = type == Type::text ? 25 : type == Type::number ? 8 : 4;
  const std::string_view value = pool_of(content).draw(random, hard_percent);
  return value.starts_with('-') ? fmt::format("({})", value) : std::string(value);
}

std::string generate_tables(Random& random) {
  // A row on which SEL raises cannot be compared, so most tables have no NULL.
  const bool with_nulls = random.percent(40);
  const size_t hard_percent = random.pick({0, 10, 25, 50});
  std::vector<std::string> assignments;
  for (const Table& table : tables())
    assignments.push_back(rows_of(table, random, hard_percent, with_nulls));
  return fmt::format("{}", fmt::join(assignments, "; "));
}

}  // namespace selfuzz::gen::sql
