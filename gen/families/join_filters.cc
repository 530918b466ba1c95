// Keyed joins and a filter, over so few rows, names and values that most cases come up. A host
// tests such a filter early, on the sides, and must work out for each read which side it would come
// from.
#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/families.h"

namespace selfuzz::gen {
namespace {

using model::Op;

Expression tiny_row(Builder& builder, std::string_view field, size_t shape) {
  Random& random = builder.random;
  const Expression cell{random.pick({"1", "1", "1", "1", "2", "2", "\"x\""})};
  const Expression key = text_literal(field);
  switch (random.one_in(8) ? random.below(8) : shape) {
    case 0:
    case 1:
      return cell;
    case 2:
      return random.one_in(4) ? Expression{"NULL"} : call("LIST", {cell});
    case 3:
    case 4:
      return call("RECORD", {key,
                             cell,
                             text_literal(random.pick(builder.style.fields)),
                             {random.pick({"1", "2", "\"x\"", "\"x\"", "NULL", "LIST(1)"})}});
    default:
      return call("RECORD", {key, cell});
  }
}

Expression tiny_table(Builder& builder, std::string_view field) {
  Random& random = builder.random;
  const size_t shape = random.below(8);
  Expressions rows(random.between(1, 2));
  for (Expression& row : rows) row = tiny_row(builder, field, shape);
  const Expression table = shape == 0 ? rows.front() : call("LIST", rows);
  return random.one_in(3) ? builder.define(table) : table;
}

// One of the list's elements, under that name.
Place element_of(Builder& builder, const Expression& list, std::string_view name) {
  const model::Value rows = builder.peek(list).value_or(model::Value());
  return {{std::string(name)},
          rows.size() == 0 ? rows : rows.child(builder.random.below(rows.size()))};
}

Expression tiny_join(Builder& builder, const Expression& left, const Expression& right) {
  Random& random = builder.random;
  const auto& names = builder.style.binders;
  const bool is_named = random.percent(40);
  const std::string_view left_name = is_named ? random.pick({names[0], names[0], names[1]}) : "_1";
  const std::string_view right_name = is_named ? random.pick({names[1], names[2], names[2]}) : "_2";
  const auto key_of = [&](const Expression& side, std::string_view name) {
    const Place element = element_of(builder, side, name);
    return builder.scalar_under(element).value_or(element).expression;
  };
  const Expression left_key = random.one_in(8) ? Expression{"1"} : key_of(left, left_name);
  Expressions arguments = {left, right};
  if (is_named)
    arguments.insert(arguments.end(), {{std::string(left_name)}, {std::string(right_name)}});
  arguments.push_back(
      binary(random.percent(70) ? Op::equal : Op::text_equal, left_key, key_of(right, right_name)));
  return piped(random.percent(70) ? "LINK" : "LINK_LEFT", arguments);
}

Expression tiny_test(Builder& builder, const Place& row) {
  Random& random = builder.random;
  const auto read = [&] {
    // Which keys of a side the joined row has too is the planner's hardest question.
    if (random.one_in(6))
      return indexed(row.expression, text_literal(builder.stray_key(row.value, "1")));
    return read_of(builder, builder.scalar_under(row).value_or(row));
  };
  const Expression left = random.one_in(12) ? Expression{"_K"} : read();
  if (random.one_in(12)) return call("IS_NULL", {left});
  const Op op = random.pick({Op::equal, Op::equal, Op::equal, Op::not_equal, Op::greater,
                             Op::text_equal, Op::text_equal, Op::identical});
  return binary(op, left,
                random.one_in(5) ? read() : Expression{random.pick({"1", "1", "2", "\"1\""})});
}

// The test is aimed at `sample`.
Expression tiny_filter(Builder& builder, const Expression& rows, const Expression& sample) {
  Random& random = builder.random;
  Builder::Scope scope(builder);
  scope.bind("_", element_of(builder, sample, "_").value);
  const Place row = builder.binders().back();
  builder.style.near_misses = random.pick({0, 0, 30});
  Expression test = tiny_test(builder, row);
  while (random.percent(40)) test = binary(Op::logical_and, test, tiny_test(builder, row));
  builder.style.near_misses = 0;
  if (const auto write = random.one_in(12) ? make_write(builder) : std::nullopt)
    test = binary(Op::logical_and, test, sequence({*write, {"TRUE"}}));
  return piped("FILTER", {rows, test});
}

Expression join_filters_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.near_misses = 0;
  const auto& fields = builder.style.fields;
  Expression rows = tiny_table(builder, fields[0]);
  Expression sample = rows;
  for (size_t joins = random.between(1, 2); joins > 0; --joins) {
    rows = tiny_join(builder, rows, tiny_table(builder, fields[random.one_in(5) ? 0 : joins]));
    // A filter may wrongly hide a join's error, so it must still fit the rows that came that far.
    if (builder.peek(rows).value_or(model::Value()).size() > 0) sample = rows;
    if (joins == 1 || random.one_in(8)) rows = tiny_filter(builder, rows, sample);
  }
  if (const auto variable = random.one_in(6) ? builder.any_variable() : std::nullopt)
    return read_after_write(builder, rows, make_scribble(builder, *variable));
  // A step that renumbers lets a host drop rows further down.
  if (random.one_in(3)) return rows;
  return random.one_in(2) ? piped("TAKE", {rows, {"9"}}) : piped("MAP", {rows, {"_"}});
}
const Registered<Family> kJoinFiltersFamily({"join-filters", 16, join_filters_family, "LINK"});

}  // namespace
}  // namespace selfuzz::gen
