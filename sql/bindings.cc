#include "sql/bindings.h"

#include <fmt/format.h>

#include <map>

#include "gen/sql/schema.h"
#include "model/parser.h"
#include "model/session.h"
#include "model/text.h"
#include "sql/tree.h"
#include "sql/wire.h"

namespace selfuzz::sql {
namespace {

using gen::sql::Column;
using gen::sql::Table;

Json column_binding(const Column& column, std::string_view alias) {
  return {
      {"column", column.name}, {"table", alias}, {"type", column.declared}, {"flag", column.flag}};
}

// With `only`, a relation of that one field, which a bare element then means.
Json relation_binding(const Table& table, std::string_view alias, std::string_view only = {}) {
  Json relation{{"from", model::ascii_lower(table.name)}, {"alias", alias}};
  for (const Column& column : table.columns)
    if (only.empty() || only == column.name)
      relation["fields"].push_back(column_binding(column, alias));
  if (only.empty()) {
    relation["unique"] = "id";
  } else {
    relation["scalar"] = only;
  }
  return relation;
}

Json all_bindings() {
  const auto tables = gen::sql::tables();
  Json all;
  for (size_t index = 0; index < tables.size(); ++index) {
    all[tables[index].name] =
        relation_binding(tables[index], model::ascii_lower(tables[index].name));
    for (const Column& column : tables[index].columns)
      all.emplace(model::ascii_upper(column.name), column_binding(column, kRowAliases[index]));
  }
  // Each of these must mean what gen::sql::derived_variables() says of it.
  all["NUMS"] = {{"columns", {all["N"], all["M"], all["D"]}}};
  all["TEXTS"] = {{"columns", {all["S"], all["W"]}}};
  all["ITEMS"] = relation_binding(tables[1], "i");
  all["ITEMS"]["correlate"] = "i.tid = r.id";
  all["TAGS"] = relation_binding(tables[1], "tags", "z");
  all["AMOUNTS"] = relation_binding(tables[1], "amounts", "q");
  all["VIEW"] = relation_binding(tables[0], "vw");
  all["VIEW"]["query"] = "(SELECT * FROM t)";
  all["VIEW"]["prefilter"] = "separate";
  for (const gen::sql::Derived& derived : gen::sql::derived_variables())
    if (!all.contains(derived.name))
      all[derived.name] = {
          {"value", encode(*model::Session().run(derived.definition, 1000).value)}};
  all["RATE"]["type"] = "NUM";
  return all;
}

}  // namespace

std::string translate_options(const Rule& rule) {
  static const auto kMembers = [] {
    std::map<std::string, std::string> members;
    const Json all = all_bindings();
    for (const auto& [name, binding] : all.items())
      members[name] = fmt::format(R"("{}":{})", name, binding.dump());
    return members;
  }();
  // Hosts copy the bindings for each translation: with all of them, Rust takes thrice the time.
  std::set<std::string, std::less<>> names;
  if (const auto program = model::parse(rule.source)) collect_variables(*program, names);
  std::vector<std::string_view> used;
  for (const std::string& name : names)
    if (const auto member = kMembers.find(name); member != kMembers.end())
      used.emplace_back(member->second);
  return fmt::format(R"({{"dialect":"{}","strict":{},"bindings":{{{}}}}})",
                     name_of(rule.target.dialect), rule.target.strict, fmt::join(used, ","));
}

std::string resume_options(const Rule& rule, const model::Value& rows, const model::Value& tables) {
  Json options = Json::parse(translate_options(rule));
  options["rows"] = encode(rows);
  options["context"] = encode(tables);
  return options.dump();
}

}  // namespace selfuzz::sql
