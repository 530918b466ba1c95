#include "model/builtins.h"

#include <gtest/gtest.h>

#include "model/testing.h"

namespace selfuzz::model {
namespace {

TEST(Builtins, AreFoundByName) {
  for (const Builtin& builtin : builtins()) EXPECT_EQ(find_builtin(builtin.name), &builtin);
  EXPECT_EQ(find_builtin("SQRT"), nullptr);
}

std::string_view example_for(Role role) {
  switch (role) {
    case Role::boolean:
    case Role::predicate:
      return "TRUE";
    case Role::list:
    case Role::byte_list:
      return "(1, 2)";
    case Role::hex:
    case Role::base64:
      return "'abcd'";
    case Role::flags:
      return "'i'";
    case Role::direction:
      return "'DESC'";
    case Role::binder:
      return "X";
    default:
      return "1";
  }
}

TEST(Builtins, EveryFormRunsOnArgumentsThatFitItsRoles) {
  for (const Builtin& builtin : builtins()) {
    for (const Form& form : builtin.forms) {
      std::vector<Role> roles = form.parameters;
      roles.insert(roles.begin() + form.repeat_at, form.repeated.begin(), form.repeated.end());
      std::string arguments;
      for (const Role role : roles) {
        arguments.append(arguments.empty() ? "" : ", ").append(example_for(role));
      }
      const std::string source = std::string(builtin.name) + "(" + arguments + ")";
      EXPECT_EQ(answer_to(source).starts_with('!'), builtin.name == "ABORT") << source;
    }
  }
}

// Rows of docs/faults.md that one program shows.
TEST(Builtins, FollowTheSpecificationWhereHostsDoNot) {
  EXPECT_EQ(answer_to("IS_NULL(RGROUPS('a', 'b'))"), "FALSE");
  EXPECT_EQ(answer_to("JOIN(LIST(TRUE), NULL)"), "!E_NOT_TEXT@1:6");
  EXPECT_EQ(answer_to("SELECT_COLS(NULL, TRUE)"), "!E_NOT_TEXT@1:19");
  EXPECT_EQ(answer_to("BUCKET(NULL, 1, 1, 1)"), "!E_EXPECT_SYMBOL@1:14");
  EXPECT_EQ(answer_to("COUNT(LINK(5, 7, A, _1, _1 == 7))"), "t\"1\"");
  EXPECT_EQ(answer_to("X = 'a'; MAX(X) + U"), "!E_NOT_NUM@1:14");
  EXPECT_EQ(answer_to("A" + repeated("[1]", 199) + " = 1;\nDEDUPE(LINK(A, 1, TRUE))"),
            "!E_DEPTH@2:1");
}

}  // namespace
}  // namespace selfuzz::model
