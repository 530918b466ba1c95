#include "gen/data.h"

#include "gen/scalars.h"
#include "model/printer.h"

namespace selfuzz::gen {
namespace {

using model::Role;

Expression empty_value(Builder& builder) {
  Random& random = builder.random;
  if (builder.vocabulary.has("NULL") && random.percent(85)) {
    return {random.pick({"NULL", "NULL", "NULL", "LIST()", "LIST()", "RECORD()"})};
  }
  return {random.pick({"FILTER(1, FALSE)", "INDEXES(1)", "BTL(\"\")", "RGROUPS('a', \"\")"})};
}

// Only assignments can give a scalar children, or leave gaps in a list's keys.
Expression built_by_assignment(Builder& builder, const Expression& start) {
  Expression name = builder.define(start);
  const Expression key =
      key_literal(builder.random.one_in(2) ? builder.random.pick({"1", "2", "4"})
                                           : builder.random.pick(builder.style.fields));
  builder.add_statement(assignment(indexed(name, key), scalar_literal(builder, Role::any)));
  return name;
}

Expression cell_of(Builder& builder, Role column) {
  if (builder.random.percent(builder.style.dirty_cells)) return odd_value(builder);
  return scalar_literal(builder, column);
}

Role column_role(Random& random) {
  return random.pick({Role::number, Role::number, Role::number, Role::number, Role::number,
                      Role::number, Role::text, Role::text, Role::boolean, Role::any});
}

Expression scalar_list(Builder& builder, size_t length) {
  const Role column = column_role(builder.random);
  Expressions items;
  while (items.size() < length) items.push_back(cell_of(builder, column));
  return list_of(builder, items);
}

// Where kinds are mixed, the order in which a step meets the elements decides its error.
Expression terse_list(Builder& builder) {
  Random& random = builder.random;
  const bool mixed = random.one_in(2) && builder.vocabulary.has("NULL");
  Expressions items(random.between(2, 3));
  for (Expression& item : items) {
    item.text = mixed ? random.pick({"1", "0", "TRUE", "FALSE", "NULL", "\"a\"", "LIST(1)"})
                      : random.pick({"0", "1", "2"});
  }
  return list_of(builder, items);
}

}  // namespace

Expression list_of(Builder& builder, const Expressions& items) {
  // A comma flattens, so it serves only for plain items.
  bool plain = items.size() >= 2;
  for (const Expression& item : items) plain = plain && !item.text.ends_with(')');
  if (builder.vocabulary.has("LIST") && !(plain && builder.random.one_in(2))) {
    return call("LIST", items);
  }
  if (plain) return comma_list(items);
  if (items.empty()) return empty_value(builder);
  Expression name = builder.unused_name();
  for (size_t at = 0; at < items.size(); ++at) {
    builder.add_statement(assignment(indexed(name, number_literal(at + 1)), items[at]));
  }
  return name;
}

Expression record_of(Builder& builder, const Fields& fields) {
  if (builder.vocabulary.has("RECORD") && builder.random.percent(97)) {
    Expressions arguments;
    for (const auto& [key, value] : fields) {
      arguments.push_back(text_literal(key));
      arguments.push_back(value);
    }
    return call("RECORD", arguments);
  }
  if (fields.empty()) return empty_value(builder);
  Expression name = builder.unused_name();
  for (const auto& [key, value] : fields) {
    builder.add_statement(assignment(indexed(name, text_literal(key)), value));
  }
  return name;
}

Expression odd_value(Builder& builder) {
  Random& random = builder.random;
  switch (random.below(16)) {
    case 0:
    case 1:
    case 2:
      return empty_value(builder);
    case 3:
      return list_of(builder, {odd_value(builder)});
    case 4:
      return list_of(builder, {odd_value(builder), scalar_literal(builder, Role::any)});
    case 5:
      return record_of(builder, {{random.pick(builder.style.fields), odd_value(builder)}});
    case 6:
      return built_by_assignment(builder, odd_value(builder));
    case 7:
    case 8:
      return scalar_literal(builder, Role::boolean);
    case 9:
      return scalar_literal(builder, Role::bytes);
    case 10: {
      const std::string number = some_number(builder);
      return text_literal(edited_text(random, number, any_character(random)));
    }
    case 11:
      return random.one_in(2) ? text_literal("") : text_literal(any_character(random));
    case 12:
      return count_near(builder, 1);
    default:
      return scalar_literal(builder, Role::any);
  }
}

Expression near_twin(Builder& builder, const model::Value& value) {
  Random& random = builder.random;
  const Expression same = literal_of(value);
  if (random.one_in(4)) return same;
  if (value.size() > 0 && random.percent(80)) {
    Fields fields;
    for (size_t at = 0; at < value.size(); ++at) {
      const bool alter = random.one_in(value.size() + 1);
      fields.emplace_back(
          value.key(at), alter ? near_twin(builder, value.child(at)) : literal_of(value.child(at)));
    }
    if (random.one_in(4)) std::swap(fields.front(), fields.back());
    if (random.one_in(4)) fields.back().first = random.pick(builder.style.fields);
    return record_of(builder, fields);
  }
  switch (random.below(10)) {
    case 0:
      return built_by_assignment(builder, same);
    case 1:
      return list_of(builder, {same});
    case 2:
      return bytes_literal(value.scalar());
    default:
      break;
  }
  switch (role_of(value)) {
    case Role::number:
      // A computed number may be held in another form than a written one.
      if (random.one_in(4)) return binary(model::Op::add, same, {random.pick({"0", "0.0"})});
      return text_literal(respelled_number(random, value.scalar()));
    case Role::text:
      return text_literal(related_text(builder, value.scalar()));
    case Role::boolean:
      return text_literal(value.is_true() ? random.pick({"TRUE", "1"}) : random.pick({"", "0"}));
    case Role::bytes: {
      std::string bytes(value.scalar());
      if (bytes.empty() || random.one_in(4)) return scalar_literal(builder, Role::bytes);
      bytes[random.below(bytes.size())] ^= 1;
      return bytes_literal(bytes);
    }
    default:
      return empty_value(builder);
  }
}

Expression table_of(Builder& builder, const std::vector<std::string_view>& fields, size_t rows) {
  Random& random = builder.random;
  std::vector<Role> columns = {Role::number};
  while (columns.size() < fields.size()) columns.push_back(column_role(random));
  const size_t ragged = builder.style.dirty_cells / 3;
  Expressions records;
  while (records.size() < rows) {
    Fields row;
    for (size_t at = 0; at < fields.size(); ++at) {
      if (random.percent(ragged)) continue;
      const bool is_key = at == 0 && random.percent(85 - builder.style.dirty_cells);
      row.emplace_back(fields[at], is_key ? number_literal(random.between(1, 2))
                                          : cell_of(builder, columns[at]));
    }
    if (!row.empty() && random.percent(ragged)) std::swap(row.front(), row.back());
    records.push_back(random.percent(ragged) ? odd_value(builder) : record_of(builder, row));
  }
  return list_of(builder, records);
}

Expression some_collection(Builder& builder) {
  Random& random = builder.random;
  if (builder.style.terse && random.percent(70)) return terse_list(builder);
  const size_t length =
      builder.style.terse ? random.between(1, 2) : random.pick({1, 2, 2, 2, 3, 3, 3, 4});
  std::vector<std::string_view> fields = builder.style.fields;
  switch (random.below(12)) {
    case 0:
    case 1: {
      Expressions rows;
      while (rows.size() < length) rows.push_back(scalar_list(builder, 1 + random.below(2)));
      return list_of(builder, rows);
    }
    case 2: {
      Fields record;
      const Role column = column_role(random);
      while (record.size() < length) {
        record.emplace_back(fields[record.size() % fields.size()], cell_of(builder, column));
      }
      return record_of(builder, record);
    }
    case 3:
    case 4:
    case 5:
    case 6:
      fields.resize(1 + random.below(2));
      return table_of(builder, fields, std::min<size_t>(length, 3));
    default:
      return scalar_list(builder, length + random.below(2));
  }
}

Expression literal_for(Builder& builder, Role role) {
  if (role == Role::list || (role == Role::any && builder.random.one_in(6))) {
    return some_collection(builder);
  }
  return scalar_literal(builder, role);
}

Expression literal_of(const model::Value& value) {
  auto text = model::literal(value);
  return text ? Expression{*std::move(text)} : literal_of(value.childless());
}

}  // namespace selfuzz::gen
