// A program says how it is to be run in leading comment lines, so one text is the whole test, and
// is still plain SEL:
//
//   #! setup A = 1     first run this one-line program, and keep its variables
//   #! observe         also compare what dump() hides
//   #! rewrite NAME    each host must give the same answer after this rewrite
//   #! sql DIALECT     translate it, and compare with a database
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace selfuzz::model {

struct Directives {
  std::optional<std::string> setup;
  bool observe = false;
  std::string rewrite;
  std::string sql;
  // The program after the directive lines. This alone is compiled, so positions count from it.
  std::string source;
};

Directives split_directives(std::string_view program);
std::string join_directives(const Directives& directives);

}  // namespace selfuzz::model
