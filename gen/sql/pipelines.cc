#include "gen/sql/pipelines.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "gen/sql/expressions.h"

namespace selfuzz::gen::sql {
namespace {

class PipelineWriter {
 public:
  PipelineWriter(Random& random, Target target) : random_(random), writer_(random, target, false) {}

  std::string write() {
    const Table& table = writer_.schema()[0];
    source_ = random_.one_in(12) && table.name == "T" ? "VIEW" : table.name;
    row_ = fields_of(table, "_");
    if (random_.one_in(60)) return latest_member();
    for (int left = random_.pick({1, 1, 2, 2, 2, 3, 3, 4, 5}); left > 0; --left) {
      step();
      if (random_.one_in(16)) assign_to_helper();
    }
    // SQL has no column for a joined row's binders.
    if (joined_ && !random_.one_in(8)) map();
    if (random_.one_in(30)) source_ += " .> COUNT";
    return helpers_ + source_;
  }

 private:
  // The planner must see through a variable that holds the steps so far.
  void assign_to_helper() {
    const std::string name = fmt::format("ROWS{}", ++helper_count_);
    helpers_ += fmt::format("{} = {}; ", name, std::exchange(source_, name));
  }

  void step() {
    const size_t ticket = random_.below(100);
    if (ticket < 20) return add("FILTER({})", body(expression(Type::boolean)));
    if (ticket < 38) return map();
    if (ticket < 56) return sort();
    if (ticket < 67) return slice();
    if (ticket < 78) return bucket();
    if (ticket < 86) return may_join_ ? link() : sort();
    if (ticket < 92) return select_columns();
    if (ticket < 97) return add("{}", random_.pick({"DISTINCT", "DEDUPE"}));
    // Steps that no dialect spells, which make a plan hybrid.
    add("{}", random_.pick({"FILTER(COUNT(_) > 1)",
                            R"(FILTER(HAS(_, "a1") OR COUNT(SPLIT("a", "b")) > 0))"}));
  }

  template <typename... Arguments>
  void add(fmt::format_string<Arguments...> step, Arguments&&... arguments) {
    source_ += " .> " + fmt::format(step, std::forward<Arguments>(arguments)...);
  }

  std::string expression(Type type) { return writer_.write(type, random_.pick({1, 1, 2}), row_); }

  // An argument that reads the row, now and then through a binder with a name.
  std::string body(const std::string& source) {
    if (!random_.one_in(10)) return source;
    return fmt::format("{}, {}", kRowBinder,
                       boost::replace_all_copy(source, "_[", fmt::format("{}[", kRowBinder)));
  }

  // A field as it is, or something computed from the row.
  Operand value(size_t computed_percent) {
    if (!random_.percent(computed_percent)) return random_.pick(row_);
    const Type type = random_.pick({Type::count, Type::number, Type::text, Type::text});
    return {expression(type), type};
  }

  std::string alias(size_t position) {
    // One that hides a column, which ORDER BY and GROUP BY may then take for it.
    if (position == 0 && random_.one_in(6))
      return std::string(random_.pick(writer_.schema()[0].columns).name);
    if (position == 0 && random_.one_in(16))
      return random_.pick({R"(a\"b)", "a`b", "a?", "A b", "select", "1", "é"});
    return fmt::format("a{}", position + 1);
  }

  // A RECORD of these values, which becomes the row.
  std::string project(const Scope& values) {
    std::vector<std::string> pairs;
    Scope fields;
    for (const Operand& value : values) {
      const std::string name = alias(fields.size());
      pairs.push_back(fmt::format("\"{}\", {}", name, value.source));
      fields.push_back({fmt::format("_[\"{}\"]", name), value.type});
    }
    row_ = std::move(fields);
    joined_ = may_join_ = false;
    return fmt::format("RECORD({})", fmt::join(pairs, ", "));
  }

  void map() {
    Scope values(random_.between(1, 3));
    for (Operand& each : values) each = value(40);
    if (random_.one_in(12)) {
      values.push_back({fmt::format("COUNT(SPLIT({}, \"a\"))", writer_.write(Type::text, 0, row_)),
                        Type::count});
    }
    add("MAP({})", body(project(values)));
  }

  void sort() {
    if (random_.one_in(25))
      return add("{}", random_.pick({"SORT", "SORT_DESC", "TOP(2)", "TOP_DESC(2)"}));
    const std::string key = body(value(20).source);
    const std::string_view direction = random_.pick({"", R"(, "ASC")", R"(, "DESC")"});
    if (random_.one_in(4)) return add("TOP_BY({}{}, {})", key, direction, random_.below(4));
    add("SORT_BY({}{})", key, direction);
  }

  void slice() {
    // Unsorted, a slice is undetermined.
    if (!source_.contains("SORT") && !random_.one_in(4)) sort();
    const std::string_view name = random_.pick({"TAKE", "DROP"});
    add("{}({})", name, random_.pick({"0", "1", "1", "1.0", "2", "2", "1 + 1", "3", "9"}));
  }

  void bucket() {
    const Operand key = value(25);
    Scope values{{"_K", key.type}};
    if (random_.one_in(2)) values.push_back({"COUNT(_)", Type::count});
    if (random_.one_in(2)) {
      const Type type = random_.one_in(8) ? Type::numeral : Type::number;
      values.push_back(
          {fmt::format("SUM(_, {})", body(writer_.write(type, random_.one_in(3), row_))),
           Type::number});
    }
    if (values.size() > 1 && random_.one_in(6)) values.erase(values.begin());
    if (!random_.one_in(3)) return add("BUCKET({}, {})", key.source, project(values));
    add("BUCKET({})", key.source);
    if (random_.one_in(2)) {
      const Scope group{{"_K", key.type}, {"COUNT(_)", Type::count}};
      add("FILTER({})", writer_.write(Type::boolean, 1, group));
    }
    add("MAP({})", project(values));
  }

  void link() {
    const Table& left = writer_.schema()[0];
    const Table& right = writer_.schema()[1];
    const bool outer = random_.one_in(3);
    Scope pair = fields_of(left, "_1");
    for (Operand& field : fields_of(right, "_2")) pair.push_back(std::move(field));
    const std::string predicate = random_.one_in(3)  ? writer_.write(Type::boolean, 1, pair)
                                  : left.name == "T" ? R"(_1["id"] == _2["tid"])"
                                                     : R"(_1["customer_id"] == _2["id"])";
    add("{}({}, {})", outer ? "LINK_LEFT" : "LINK", right.name, predicate);
    // A name that both sides have is not promoted, and after LINK_LEFT no name of the right is.
    std::erase_if(row_, [&](const Operand& field) {
      return std::ranges::count(fields_of(right, "_"), field.source, &Operand::source) > 0;
    });
    for (Operand& field : fields_of(right, R"(_["_2"])")) row_.push_back(std::move(field));
    row_.push_back({R"(_["_1"]["id"])", Type::count});
    joined_ = true;
    may_join_ = false;
  }

  void select_columns() {
    Scope kept;
    std::vector<std::string> names;
    for (const Operand& field : row_) {
      const bool own = std::ranges::count(field.source, '[') == 1;
      if (!own || !random_.one_in(row_.size() > 3 ? 5 : 2)) continue;
      kept.push_back(field);
      names.push_back(field.source.substr(2, field.source.size() - 3));
    }
    if (kept.empty()) return map();
    if (random_.one_in(2)) std::ranges::reverse(names);
    add("SELECT_COLS({})", fmt::join(names, ", "));
    row_ = std::move(kept);
    joined_ = may_join_ = false;
  }

  // The one shape for which the planner has a strategy of its own.
  std::string latest_member() {
    if (random_.one_in(3)) add("FILTER({})", expression(Type::boolean));
    if (random_.one_in(2)) add(R"(SORT_BY(_["id"]))");
    const std::string_view between = random_.pick({", ", ") .> MAP("});
    add(R"(BUCKET({}{}RECORD("a1", _K, "a2", TOP_BY(_, _["id"], "DESC", 1))))",
        random_.pick(row_).source, between);
    return source_;
  }

  Random& random_;
  ExpressionWriter writer_;
  std::string helpers_;
  int helper_count_ = 0;
  std::string source_;
  Scope row_;
  bool joined_ = false;
  bool may_join_ = true;
};

}  // namespace

std::string generate_pipeline(Random& random, Target target) {
  return PipelineWriter(random, target).write();
}

}  // namespace selfuzz::gen::sql
