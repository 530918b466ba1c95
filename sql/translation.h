// What a host's translator answers. docs/sql.md has the format.
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gen/sql/dialect.h"
#include "model/value.h"
#include "sql/db/database.h"

namespace selfuzz::sql {

using gen::sql::Target;

struct Rule {
  Target target;
  std::string source;
  auto operator<=>(const Rule&) const = default;
};

struct Fragment {
  std::string inlined;
  Statement prepared;
  std::string kind;
  std::vector<std::string> caveats;
};

// A part is empty where the host refuses.
struct Translation {
  std::optional<Fragment> expression;
  std::optional<Fragment> statement;
  // The plan's statement, and whether the plan goes on in memory.
  std::optional<Fragment> planned;
  bool hybrid = false;
};

// Empty if the line is no translation, as `!HOST ...` is not.
std::optional<Translation> parse_translation(std::string_view line);
// The value, or else the line.
std::expected<model::Value, std::string> parse_resumed(std::string_view line);

// What differs between two hosts' lines, such as "refusal", "caveats" or "plan: kind". Empty if
// they say the same.
std::string disagreement_between(std::string_view one, std::string_view other);

}  // namespace selfuzz::sql
