// Single faults for the pinned Python host's SQL translator.
#pragma once

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <regex>

#include "corpus/text.h"
#include "decimal/random.h"
#include "gen/sql/dialect.h"
#include "harness/packages.h"
#include "harness/planted_host.h"

namespace selfuzz::sql {

using Swap = std::pair<std::string_view, std::string_view>;

struct PlantedFault {
  std::string label;
  harness::HostEdit edit;
};

// Each keeps the SQL valid, since a syntax error is too easy to notice.
inline constexpr Swap kSqlSwaps[] = {{" + ", " - "},
                                     {" - ", " + "},
                                     {" * ", " + "},
                                     {" / ", " * "},
                                     {" % ", " * "},
                                     {"(-", "(+"},
                                     {" <= ", " < "},
                                     {" >= ", " > "},
                                     {" < ", " <= "},
                                     {" > ", " >= "},
                                     {" = ", " >= "},
                                     {" <> ", " > "},
                                     {" AND ", " OR "},
                                     {" OR ", " AND "},
                                     {" XOR ", " OR "},
                                     {"NOT ", ""},
                                     {"IS TRUE", "IS FALSE"},
                                     {"IS NULL", "IS NOT NULL"},
                                     {"NUMERIC", "INTEGER"},
                                     {"AS BLOB", "AS TEXT"},
                                     {"AS TEXT", "AS NUMERIC"},
                                     {"COLLATE BINARY", "COLLATE NOCASE"},
                                     {"upper(", "lower("},
                                     {"lower(", "upper("},
                                     {"UPPER(", "LOWER("},
                                     {"LOWER(", "UPPER("},
                                     {"ceil(", "round("},
                                     {"floor(", "trunc("},
                                     {"trunc(", "floor("},
                                     {"min(", "max("},
                                     {"max(", "min("},
                                     {"MAX(", "MIN("},
                                     {"SUM(", "MAX("},
                                     {"COUNT(*)", "COUNT(DISTINCT 1)"},
                                     {"ltrim(", "trim("},
                                     {"rtrim(", "trim("},
                                     {"char(9)", "char(11)"},
                                     {", 1, ", ", 2, "},
                                     {", 0)", ", 1)"},
                                     {"\"1\",", "\"2\","},
                                     {"\"0\",", "\"1\","},
                                     {"{limit}", "{limit} + 1"},
                                     {"{offset}", "{offset} + 1"},
                                     {"{hex}", "{hex}00"},
                                     {"'{0}'", "'{0}0'"},
                                     {"{*}", "{0}, {0}"},
                                     {"{else}", "NULL"},
                                     {"{cond}", "NOT {cond}"},
                                     {"\"''\"", "\"''''\""},
                                     {R"("\"\"",)", R"("_",)"},
                                     {"\"false\",", "\"true\","}};

inline constexpr Swap kPythonSwaps[] = {
    {" == ", " != "},  {" != ", " == "},   {" and ", " or "},
    {" or ", " and "}, {"if not ", "if "}, {" is not None", " is None"},
    {"True", "False"}, {"False", "True"},  {" + 1", " + 2"}};

inline std::string host_file(const std::string& name) {
  return corpus::read_file(harness::python_package() / "sel" / name);
}

// Every wrong spelling of one entry: a token swapped, two arguments swapped, or the call left out.
inline std::vector<std::pair<std::string, std::string>> misspellings(const std::string& name,
                                                                     const std::string& entry) {
  std::vector<std::pair<std::string, std::string>> wrong;
  const size_t value = entry.find(": ");
  const auto offer = [&](std::string label, const std::string& changed) {
    if (changed != entry.substr(value))
      wrong.emplace_back(std::move(label), entry.substr(0, value) + changed);
  };
  for (const auto& [before, after] : kSqlSwaps) {
    offer(fmt::format("{:?} -> {:?}", before, after),
          boost::replace_all_copy(entry.substr(value), before, after));
  }
  const bool commutes =
      std::string_view(" + * AND OR XOR == != $== $!= EQL IN ").contains(" " + name + " ");
  if (!commutes && entry.contains("1}")) {
    std::string swapped = entry.substr(value);
    for (const auto& [before, after] : {Swap{"0}", "@}"}, {"1}", "0}"}, {"@}", "1}"}})
      boost::replace_all(swapped, before, after);
    offer("arguments swapped", swapped);
  }
  static const std::regex kCall(R"re("tpl": "\w+\(.*\)")re");
  offer("call left out", std::regex_replace(entry.substr(value), kCall, R"("tpl": "{0}")"));
  return wrong;
}

// One fault for each entry of a dialect's map that has a spelling, whether or not anything uses it.
inline std::vector<PlantedFault> faults_in_map(gen::sql::Dialect dialect, Random& random) {
  const std::string map = host_file("sql/_map.py");
  const size_t start = map.find(fmt::format("\n    \"{}\": {{", name_of(dialect)));
  const size_t end = map.find("\n    },", start);
  constexpr std::string_view kEntry = "\n            \"";
  std::vector<PlantedFault> faults;
  const size_t operators = map.find("\"ops\": {", start);
  for (size_t at = map.find(kEntry, start); at < end; at = map.find(kEntry, at + 1)) {
    const size_t line_end = map.find('\n', at + 1);
    const bool object = map[line_end - 1] == '{';
    // Past the lexical block, a bare string is the reason for a refusal.
    if (!object && at > operators) continue;
    const std::string entry =
        map.substr(at, (object ? map.find("\n            }", at) : line_end) - at);
    const std::string name = entry.substr(kEntry.size(), entry.find("\": ") - kEntry.size());
    const auto wrong = misspellings(name, entry);
    if (wrong.empty()) continue;
    const auto& [how, text] = random.pick(wrong);
    faults.push_back({name + ": " + how, {"sql/_map.py", entry, text, at}});
  }
  return faults;
}

// A fault for each condition or flag in the translator's code.
inline std::vector<PlantedFault> faults_in_code() {
  static const std::regex kStatement(R"(^ +(if |elif |return |[\w.]+ = )[^#'"]*$)");
  std::vector<PlantedFault> faults;
  for (const char* name :
       {"sql/translator.py", "sql/hybrid.py", "sql/emit.py", "sql/normalise.py"}) {
    const std::string code = host_file(name);
    int number = 0;
    for (const std::string_view line : corpus::split(code, '\n')) {
      ++number;
      if (!std::regex_match(line.begin(), line.end(), kStatement)) continue;
      for (const auto& [before, after] : kPythonSwaps) {
        if (!line.contains(before)) continue;
        faults.push_back({fmt::format("{}:{}: {:?} -> {:?}", name, number, before, after),
                          {name, std::string(before), std::string(after),
                           line.data() - code.data() + line.find(before)}});
      }
    }
  }
  return faults;
}

}  // namespace selfuzz::sql
