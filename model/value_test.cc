#include "model/value.h"

#include <gtest/gtest.h>

namespace selfuzz::model {
namespace {

TEST(Value, AHandleAliases) {
  Value record;
  const Value alias = record;
  record.set("b", Value::integer(1));
  record.set("a", Value::bin("\xff"));
  record.set("b", Value::text("\"\x01\n"));
  EXPECT_EQ(dump(alias), R"(-{"b"=t"\"\u0001\n", "a"=bff})");
}

TEST(Value, FindsKeysAsItGrows) {
  Value list = Value::list();
  for (int i = 1; i <= 200; ++i) {
    EXPECT_EQ(list.find(std::to_string(i)), nullptr);
    list.append(Value::integer(-i));
    EXPECT_EQ(list.find(std::to_string(i))->scalar(), std::to_string(-i));
    EXPECT_EQ(list.find("1")->scalar(), "-1");
  }
}

TEST(Value, FreesAnyDepthAndKeepsWhatIsShared) {
  Value shared = Value::list();
  shared.append(Value::boolean(true));
  Value tower = shared;
  for (int i = 0; i < 300'000; ++i) {
    Value parent = Value::list();
    parent.append(std::move(tower));
    tower = std::move(parent);
  }
  tower = Value();
  EXPECT_EQ(dump(shared), R"(-{"1"=TRUE})");
}

}  // namespace
}  // namespace selfuzz::model
