// The share of faults planted in the Python translator that a campaign notices. It takes minutes,
// so it runs only when SELFUZZ_SQL_PLANTED gives the seconds that each fault may take.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <regex>

#include "corpus/text.h"
#include "decimal/random.h"
#include "harness/packages.h"
#include "harness/planted_host.h"
#include "sql/campaign.h"

namespace selfuzz::sql {
namespace {

using gen::sql::Dialect;
using Swap = std::pair<std::string_view, std::string_view>;

struct PlantedFault {
  std::string label;
  harness::HostEdit edit;
};

// Each keeps the SQL valid, since a syntax error is too easy to notice.
constexpr Swap kSqlSwaps[] = {{" + ", " - "},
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

constexpr Swap kPythonSwaps[] = {
    {" == ", " != "},  {" != ", " == "},   {" and ", " or "},
    {" or ", " and "}, {"if not ", "if "}, {" is not None", " is None"},
    {"True", "False"}, {"False", "True"},  {" + 1", " + 2"}};

std::string host_file(const std::string& name) {
  return corpus::read_file(harness::python_package() / "sel" / name);
}

// Every wrong spelling of one entry: a token swapped, two arguments swapped, or the call left out.
std::vector<std::pair<std::string, std::string>> misspellings(const std::string& name,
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
std::vector<PlantedFault> faults_in_map(Dialect dialect, Random& random) {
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
std::vector<PlantedFault> faults_in_code() {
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

bool is_noticed(const std::vector<harness::HostEdit>& edits, Dialect dialect, bool with_rust,
                double seconds) {
  const harness::PlantedHost planted(edits);
  // Under its own name, so that the known findings are known of it.
  harness::RosterOptions hosts{.hosts = {planted.host_option("python")}};
  if (with_rust) hosts.hosts.emplace_back("rust");
  harness::Roster roster(hosts);
  const corpus::TemporaryFolder findings;
  return !run_campaign(roster, {.dialects = {dialect},
                                .start_servers = true,
                                .runs = UINT64_MAX,
                                .seconds = seconds,
                                .stop_on_finding = true,
                                .findings = findings.path(),
                                .known = {known_sql_findings()}})
              .passed();
}

// `sample` faults are drawn, or all are taken if it is 0. Those that go unnoticed are listed.
void plant(benchmark::State& state, Dialect dialect, bool in_code, size_t sample, double seconds) {
  Random random(1);
  std::vector<PlantedFault> faults = in_code ? faults_in_code() : faults_in_map(dialect, random);
  while (sample > 0 && faults.size() > sample)
    faults.erase(faults.begin() + random.below(faults.size()));
  if (is_noticed({}, dialect, in_code, seconds))
    return state.SkipWithError("there is a new finding with nothing planted");
  size_t noticed = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const PlantedFault& fault : faults) {
      if (is_noticed({fault.edit}, dialect, in_code, seconds)) {
        ++noticed;
      } else {
        fmt::print(stderr, "unnoticed: {}\n", fault.label);
      }
    }
  }
  state.counters["planted"] = faults.size();
  state.counters["noticed"] = noticed;
  state.counters["share"] = static_cast<double>(noticed) / faults.size();
}

[[maybe_unused]] const bool kSqlPlantedRegistered = [] {
  const char* given = std::getenv("SELFUZZ_SQL_PLANTED");
  if (given == nullptr) return false;
  const auto add = [&](const char* name, Dialect dialect, bool in_code, size_t sample) {
    benchmark::RegisterBenchmark(name, plant, dialect, in_code, sample, std::strtod(given, nullptr))
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kSecond);
  };
  // A map's faults are left to the database alone; those in code meet the Rust host too.
  add("SqlPlanted/sqlite_map", Dialect::sqlite, false, 0);
  add("SqlPlanted/postgresql_map", Dialect::postgresql, false, 15);
  add("SqlPlanted/mariadb_map", Dialect::mariadb, false, 15);
  add("SqlPlanted/code", Dialect::sqlite, true, 30);
  return true;
}();

}  // namespace
}  // namespace selfuzz::sql
