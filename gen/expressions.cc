#include "gen/expressions.h"

#include "gen/calls.h"
#include "gen/data.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;

Expression make_leaf(Builder& builder, Role role) {
  if (builder.random.percent(builder.in_body() ? 75 : 55)) {
    if (auto place = builder.place(role)) return read_of(builder, *place);
  }
  return literal_for(builder, role);
}

Expression make_interpolation(Builder& builder, int depth) {
  auto segment = [&] {
    const std::string quoted =
        text_literal(builder.random.one_in(2) ? some_text(builder) : "").text;
    return quoted.substr(1, quoted.size() - 2);
  };
  std::string text = "\"" + segment();
  do {
    text += "{" + make(builder, Role::text, depth - 1).text + "}";
    text += segment();
  } while (builder.random.one_in(4));
  return {text + "\""};
}

// A child of a computed collection.
Expression make_selection(Builder& builder, Role role, int depth) {
  const Expression base = make(builder, Role::list, depth);
  if (const auto value = builder.peek(base)) {
    if (auto child = builder.place_under({base, *value}, role)) return child->expression;
  }
  return indexed(base, number_literal(1));
}

// The constructs that yield whatever one of their operands does.
Expression make_choice(Builder& builder, Role role, int depth) {
  Random& random = builder.random;
  const Expression chosen = make(builder, role, depth - 1);
  switch (random.below(6)) {
    case 0:
    case 1:
      return call(random.percent(70) ? "IF" : "COND",
                  {make(builder, Role::boolean, depth - 1), chosen, make(builder, role, 0)});
    case 2:
      if (!builder.vocabulary.has("??")) return chosen;
      return binary(random.one_in(2) ? Op::coalesce : Op::coalesce_blank,
                    random.one_in(2) ? odd_value(builder) : make_failure(builder), chosen);
    case 3:
      return disguised(builder, chosen);
    case 4:
      return assignment(builder.unused_name(), chosen);
    default:
      return make_selection(builder, role, depth - 1);
  }
}

Expression stock_body(Builder& builder, Role role) {
  Random& random = builder.random;
  const Expression element = builder.binders().back().expression;
  const Expression key{"_K"};
  const Expression place = number_literal(random.between(1, 2));
  const Expression fails_once = binary(Op::divide, {"1"}, binary(Op::subtract, key, place));
  if (role == Role::predicate) {
    return random.pick<Expression>({{"TRUE"},
                                    {"FALSE"},
                                    binary(Op::equal, key, place),
                                    binary(Op::equal, element, place),
                                    binary(Op::greater, element, {"0"}),
                                    binary(Op::less, fails_once, {"2"})});
  }
  return random.pick<Expression>(
      {element, key, {"1"}, unary(Op::negate, key), fails_once, fails_once});
}

Expression make_plain(Builder& builder, Role role, int depth) {
  Random& random = builder.random;
  if (role == Role::boolean && random.percent(depth > 0 ? 35 : 80)) {
    auto place = random.percent(65) ? builder.place(Role::text) : std::nullopt;
    if (!place) place = builder.place(Role::any);
    if (place) return make_test_of(builder, {read_of(builder, *place), place->value});
  }
  if (depth <= 0 || random.one_in(4)) return make_leaf(builder, role);
  if (random.one_in(7)) return make_choice(builder, role, depth);
  if (role == Role::any && random.percent(85)) {
    role = random.pick({Role::number, Role::number, Role::text, Role::list, Role::boolean});
  }
  if (role == Role::text && random.one_in(8)) return make_interpolation(builder, depth);
  const auto& operators = builder.vocabulary.operators_yielding(role);
  if (!operators.empty() && random.percent(role == Role::text ? 25 : 55)) {
    return make_operation(builder, *random.pick(operators), depth);
  }
  return make_call(builder, *random.pick(builder.vocabulary.builtins_yielding(role)), depth);
}

}  // namespace

Expression make(Builder& builder, Role role, int depth) {
  Random& random = builder.random;
  role = basic_role(role);
  if (auto offered = builder.take_offer(role)) return *offered;
  if (random.percent(builder.style.failures)) return make_failure(builder);
  if (random.percent(builder.style.misfits)) return odd_value(builder);
  if (random.percent(builder.style.writes)) {
    if (auto write = make_write(builder)) {
      if (role != Role::boolean && random.one_in(3)) return *write;
      return sequence({*write, make_plain(builder, role, depth - 1)});
    }
  }
  return make_plain(builder, role, depth);
}

Expression read_of(Builder& builder, const Place& place) {
  Random& random = builder.random;
  if (!random.percent(builder.style.fallbacks) || !builder.vocabulary.has("??"))
    return place.expression;
  const auto other = random.one_in(2) ? builder.place(role_of(place.value)) : std::nullopt;
  if (!other) return binary(Op::coalesce, place.expression, number_literal(0));
  return binary(Op::coalesce, other->expression, place.expression);
}

Expression make_operation(Builder& builder, const model::Operator& op, int depth) {
  Random& random = builder.random;
  const Expression left = make(builder, op.operand, depth - 1);
  if (op.op == Op::negate || op.op == Op::logical_not) return unary(op.op, left);
  const bool compares = op.result == Role::boolean && op.operand != Role::boolean;
  if ((compares || op.operand == Role::bytes) && random.percent(60)) {
    if (const auto value = builder.peek(left)) {
      Expression twin = near_twin(builder, *value);
      if (op.op == Op::member && random.percent(80)) {
        twin = list_of(builder, {near_twin(builder, *value), twin});
      } else if (!compares) {
        std::string bytes(value->scalar());
        for (char& byte : bytes) byte = static_cast<char>(random.bits());
        twin = bytes_literal(bytes);
      }
      return binary(op.op, left, twin);
    }
  }
  return binary(op.op, left, make(builder, op.operand, depth - 1));
}

Expression make_test_of(Builder& builder, const Place& place) {
  Random& random = builder.random;
  // A collection also compares as its first scalar.
  if (place.value.kind() == model::Kind::none && place.value.size() > 0 && random.percent(60)) {
    return make_test_of(builder, {place.expression, place.value.child(0)});
  }
  const Role role = role_of(place.value);
  if (role == Role::boolean && random.percent(70)) return place.expression;
  if (builder.vocabulary.has("IS_NULL") && random.percent(role == Role::any ? 70 : 6)) {
    return call(random.pick({"IS_NULL", "IS_NULL", "IS_NOT_NULL", "IS_BLANK"}), {place.expression});
  }
  Op op = random.percent(80) ? Op::identical : Op::member;
  if (role == Role::number && random.percent(80)) {
    op = random.pick({Op::equal, Op::equal, Op::not_equal, Op::less, Op::less_equal, Op::greater,
                      Op::greater_equal});
  } else if (place.value.kind() == model::Kind::text && random.percent(80)) {
    op = random.pick({Op::text_equal, Op::text_equal, Op::text_not_equal, Op::text_less,
                      Op::text_less_equal, Op::text_greater, Op::text_greater_equal});
  }
  const bool spell_out = place.value.size() <= 2 && random.percent(70);
  Expression other = spell_out ? literal_of(place.value) : make(builder, role, 0);
  if (role == Role::number && random.one_in(4)) other = number_literal(random.between(1, 2));
  if (op == Op::member) {
    return binary(op, place.expression,
                  list_of(builder, {scalar_literal(builder, Role::any), other}));
  }
  return random.one_in(6) ? binary(op, other, place.expression)
                          : binary(op, place.expression, other);
}

Expression make_body(Builder& builder, Role role, int depth) {
  Random& random = builder.random;
  if (builder.in_body() && random.percent(builder.style.stock_bodies))
    return stock_body(builder, role);
  if (builder.in_body() && random.percent(builder.style.bare_bodies)) {
    if (role == Role::predicate && random.percent(55))
      return {random.percent(70) ? "TRUE" : "FALSE"};
    if (random.one_in(8)) return scalar_literal(builder, Role::any);
    return random.percent(75) ? builder.binders().back().expression : Expression{"_K"};
  }
  if (role == Role::predicate && random.one_in(depth < 0 ? 6 : 3)) {
    const Expression last = make(builder, role, 0);
    return binary(Op::logical_and, make_body(builder, role, depth - 1), last);
  }
  if (role == Role::body && builder.vocabulary.has("RECORD") && random.one_in(5)) {
    // A projection: some fields passed through, and perhaps one computed.
    const Place element = builder.binders().back();
    Expressions fields;
    for (size_t at = 0; at < element.value.size() && at < 3; ++at) {
      if (random.one_in(4)) continue;
      fields.push_back(text_literal(element.value.key(at)));
      fields.push_back(indexed(element.expression, fields.back()));
    }
    if (fields.empty() || random.one_in(2)) {
      fields.push_back(text_literal(random.pick(builder.style.fields)));
      fields.push_back(make(builder, Role::any, depth - 1));
    }
    return call("RECORD", fields);
  }
  return make(builder, role, random.one_in(2) ? 0 : std::max(depth, 1));
}

Expression make_failure(Builder& builder) {
  Random& random = builder.random;
  if (builder.in_body() && random.percent(60)) {
    if (const auto place = builder.place(Role::number)) {
      const Expression gap = binary(Op::subtract, place->expression, literal_of(place->value));
      return binary(Op::divide, number_literal(1), gap);
    }
  }
  switch (random.below(6)) {
    case 0:
      return binary(Op::divide, number_literal(1), number_literal(0));
    case 1:
      return {"ABORT(\"x\")"};
    case 2:
      return unary(Op::negate, text_literal("x"));
    case 3:
      if (const auto place = builder.place(Role::any)) {
        return indexed(place->expression, text_literal("z"));
      }
      [[fallthrough]];
    default:
      // Mostly, a binder's name is undefined too.
      return {random.percent(85) ? "U" : random.pick({"_", "_K", "_1", "_2"})};
  }
}

Expression make_write_under(Builder& builder, const Place& root) {
  Random& random = builder.random;
  Place target = root;
  while (target.value.size() > 0 && random.percent(80)) {
    const size_t child = random.below(target.value.size());
    target = {indexed(target.expression, key_literal(target.value.key(child))),
              target.value.child(child)};
  }
  if (random.one_in(target.value.size() > 0 ? 2 : 6)) {
    const Expression key = random.one_in(2) ? number_literal(target.value.size() + 1)
                                            : text_literal(random.pick(builder.style.fields));
    return assignment(indexed(target.expression, key), number_literal(random.between(7, 9)));
  }
  if (target.value.kind() == model::Kind::text && random.one_in(3)) {
    const Op op = role_of(target.value) == Role::number
                      ? random.pick({Op::add, Op::add, Op::subtract, Op::multiply, Op::divide,
                                     Op::remainder, Op::concatenate})
                      : Op::concatenate;
    return assignment(target.expression, number_literal(random.between(5, 9)), op);
  }
  if (random.percent(65))
    return assignment(target.expression, number_literal(random.pick({0, 7, 9})));
  return assignment(target.expression,
                    make_leaf(builder, random.one_in(3) ? Role::list : Role::any));
}

Expression make_scribble(Builder& builder, const Place& root) {
  Expressions writes;
  for (Place here = root;;) {
    writes.push_back(assignment(indexed(here.expression, text_literal("z")), number_literal(9)));
    if (here.value.size() == 0 || writes.size() == 4) break;
    const size_t child = builder.random.below(here.value.size());
    here = {indexed(here.expression, key_literal(here.value.key(child))), here.value.child(child)};
  }
  return sequence(writes);
}

Expression read_after_write(Builder& builder, const Expression& held, const Expression& write) {
  Random& random = builder.random;
  const auto value = builder.peek(held);
  if (value && value->size() > 0 && (random.one_in(3) || !builder.vocabulary.has("LIST"))) {
    return indexed(held, sequence({write, key_literal(value->key(random.below(value->size())))}));
  }
  if (builder.vocabulary.has("LIST") && random.percent(70)) return call("LIST", {held, write});
  const Op op = random.pick(builder.vocabulary.operators())->op;
  if (op == Op::negate || op == Op::logical_not) return comma_list({held, write});
  // Inside a call, the write is one operand that a planner loads like any other.
  return binary(op, held, random.one_in(2) ? write : call("LEN", {write}));
}

std::optional<Expression> make_write(Builder& builder) {
  auto root = builder.any_variable();
  if (builder.in_body() && builder.random.one_in(30)) root = builder.random.pick(builder.binders());
  if (!root) return std::nullopt;
  return make_write_under(builder, *root);
}

Expression disguised(Builder& builder, const Expression& expression) {
  Random& random = builder.random;
  const Expression zero = number_literal(0);
  switch (random.below(builder.vocabulary.has("??") ? 11 : 7)) {
    case 0:
      return call("IF", {{"TRUE"}, expression, zero});
    case 1:
      return call(random.one_in(2) ? "IF" : "COND", {{"FALSE"}, zero, expression});
    case 2:
      return grouped(expression);
    case 3:
      return sequence({zero, expression});
    case 4:
    case 5:
      return builder.in_body() ? grouped(expression) : builder.define(expression);
    case 6:
      return indexed(call("MAP", {zero, {"W"}, expression}), number_literal(1));
    case 7:
      return binary(Op::coalesce, expression, zero);
    case 8:
      return binary(Op::coalesce, {"NULL"}, expression);
    case 9:
      return call("COALESCE", {expression});
    default:
      return indexed(call("LIST", {expression}), number_literal(1));
  }
}

}  // namespace selfuzz::gen
