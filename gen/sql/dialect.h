#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace selfuzz::gen::sql {

enum class Dialect : uint8_t { sqlite, postgresql, mariadb, mysql };

inline constexpr std::array kDialects{Dialect::sqlite, Dialect::postgresql, Dialect::mariadb,
                                      Dialect::mysql};

// As SEL's translators spell it.
std::string_view name_of(Dialect dialect);
// Throws std::runtime_error, listing the dialects, for any other name.
Dialect dialect_named(std::string_view name);

// What follows `#! sql`: a dialect, then perhaps `strict` or `stock`.
struct Target {
  Dialect dialect = Dialect::sqlite;
  // Translate with the option that refuses every caveat.
  bool strict = false;
  // For a checkout's `sqlfuzz` runners, whose tables are fixed.
  bool stock = false;

  auto operator<=>(const Target&) const = default;
};

std::string directive_of(const Target& target);
// Throws std::runtime_error on a word that it does not know.
Target parse_target(std::string_view directive);

}  // namespace selfuzz::gen::sql
