#include "model/language.h"

#include <gtest/gtest.h>

namespace selfuzz::model {
namespace {

TEST(Language, KeepsClearOfWhatIsMissing) {
  const Language old{.missing = {"CANON", "NULL", "??", ".>"}};
  for (const char* program :
       {"canon(1)", "1 ?? 2", "1.>ABS", "\"{null}\"", "#! setup NULL\n1", "@ ??"}) {
    EXPECT_FALSE(old.allows(program)) << program;
    EXPECT_TRUE(Language().allows(program));
  }
  EXPECT_TRUE(old.allows("'NULL' & CANONS ??? 1 # .>"));
}

TEST(Language, TheModelAbstainsOnWhatIsForeign) {
  const Language newer{.foreign = {{"SQRT", 1, 1}}};
  EXPECT_FALSE(newer.is_modelled("sqrt(4)"));
  EXPECT_TRUE(newer.is_modelled("ABS('SQRT')"));
  EXPECT_FALSE(Language{.modelled = false}.is_modelled("1"));
}

}  // namespace
}  // namespace selfuzz::model
