#include "decimal/decimal.h"

#include <gtest/gtest.h>

namespace selfuzz::decimal {
namespace {

std::string parsed(std::string_view text) {
  const Result number = Decimal::parse(text);
  return number ? number->text() : std::string(code(number.error()));
}

TEST(Decimal, ParsesToCanonicalText) {
  EXPECT_EQ(parsed("0125"), "125");
  EXPECT_EQ(parsed("-007.50"), "-7.50");
  EXPECT_EQ(parsed("-0.00"), "0.00");
  EXPECT_EQ(parsed("-0.01"), "-0.01");
}

TEST(Decimal, RefusesAllElse) {
  for (const char* text :
       {"", "-", "--1", "+1", "1.", ".5", "1..2", "1.2.3", " 2", "2 ", "1e3", "0x1", "١"}) {
    EXPECT_EQ(parsed(text), "E_NOT_NUM") << text;
  }
}

TEST(Decimal, CapsEachSideOfThePoint) {
  const std::string full(kMaxDigits, '9');
  EXPECT_TRUE(Decimal::parse("-00" + full + "." + full));
  EXPECT_EQ(parsed(full + "9"), "E_RANGE");
  EXPECT_EQ(parsed("0." + full + "0"), "E_RANGE");
  EXPECT_EQ(parsed(full + "9x"), "E_NOT_NUM");
}

TEST(Decimal, ConvertsToAMachineInteger) {
  EXPECT_EQ(Decimal::parse("-7.9")->saturated(), -7);
  EXPECT_EQ(Decimal::parse("9223372036854775806")->saturated(), INT64_MAX - 1);
  EXPECT_EQ(Decimal::parse("18446744073709551617")->saturated(), INT64_MAX);
  EXPECT_EQ(Decimal::parse("-18446744073709551617")->saturated(), INT64_MIN);
  EXPECT_TRUE(Decimal::parse("2.00")->is_integer());
  EXPECT_FALSE(Decimal::parse("2.01")->is_integer());
}

}  // namespace
}  // namespace selfuzz::decimal
