// Large values through every builtin and operator.
#include <algorithm>

#include "gen/calls.h"
#include "gen/expressions.h"
#include "gen/families.h"
#include "gen/ladder.h"
#include "gen/steps.h"
#include "model/limits.h"
#include "model/opinion.h"

namespace selfuzz::gen {
namespace {

using model::Role;

// The variable N holds the first while a program is written, and the second while it is tried. It
// gets its real size afterwards.
constexpr size_t kDraftSize = 4;
constexpr size_t kTrialSize = 48;

// One of these is set.
struct Operation {
  const model::Builtin* builtin = nullptr;
  const model::Operator* op = nullptr;
};

// One operation with a large value in some of its slots.
struct LargeProgram {
  std::string text;
  // The basic roles of the large operand and of the result, and the extent of each at trial size.
  Role operand = Role::any;
  Role result = Role::any;
  size_t operand_extent = 0;
  size_t result_extent = 0;

  Expression at_size(size_t size) const {
    return {"N = " + std::to_string(size) + "; " + text, kSequenceLevel};
  }
};

// What a cap would measure.
size_t extent_of(const model::Value& value, Role role) {
  if (value.kind() == model::Kind::none) return value.size();
  std::string_view text = value.scalar();
  if (role != Role::number) return text.size();
  if (text.starts_with('-')) text.remove_prefix(1);
  const size_t point = std::min(text.find('.'), text.size());
  return std::max(point, text.size() - std::min(point + 1, text.size()));
}

Operation any_operation(Builder& builder) {
  Random& random = builder.random;
  if (random.one_in(6)) return {.op = random.pick(builder.vocabulary.operators())};
  // More slots make more ways to be large.
  const model::Builtin* builtin = random.pick(builder.vocabulary.builtins());
  if (builtin->forms.front().parameters.size() < 2)
    builtin = random.pick(builder.vocabulary.builtins());
  return {.builtin = builtin};
}

LargeProgram large_program(Builder& outer, Operation operation) {
  Random& random = outer.random;
  Builder builder(random, outer.vocabulary);
  builder.style.misfits = builder.style.failures = builder.style.writes =
      builder.style.dirty_cells = 0;
  // With one letter, every needle and pattern matches everywhere.
  builder.style.alphabet = {random.percent(75) ? "a" : builder.style.alphabet.front()};
  const Expression size{"N"};
  builder.declare(size.text, model::Value::integer(kDraftSize));

  std::vector<Role> roles = operation.op ? std::vector(2, operation.op->operand)
                                         : choose_roles(random, *operation.builtin);
  std::erase_if(roles, [](Role role) { return is_body(role) || role == Role::binder; });
  if (roles.empty()) roles.push_back(Role::any);
  const Role focus = random.pick(roles);
  Role kind = basic_role(focus);
  if (kind == Role::any || kind == Role::boolean || random.one_in(kind == Role::list ? 3 : 10)) {
    kind = random.pick({Role::number, Role::number, Role::text, Role::list});
  }
  // A count is large by its value, which then sizes a result, or else by its digits.
  const bool by_value = focus == Role::count && random.percent(60);
  Expression large = by_value ? size : large_value(builder, kind, size);
  LargeProgram program{.operand = by_value ? Role::any : kind};
  const Expression operand = large;
  // A host may plan an operation on a variable, and leave one on a call to its evaluator.
  const bool is_stored = !by_value && random.one_in(2);
  const Expression store = is_stored ? assignment(large = builder.unused_name(), operand) : operand;
  if (is_stored) builder.add_statement(store);
  if (basic_role(focus) == Role::list && kind != Role::list && random.one_in(2)) {
    large =
        comma_list({large, random.one_in(2) ? Expression{"1"} : large_value(builder, kind, size)});
  }
  const bool leads =
      focus == roles.front() && !operation.op && (roles.size() == 1 || random.percent(70));
  if (!leads) builder.offer(large);
  for (size_t more = roles.size() - 1; more > 0 && random.percent(60); --more) {
    builder.offer(large_value(builder, by_value ? Role::text : kind, size));
  }
  const Expression result = operation.op ? make_operation(builder, *operation.op, 1)
                                         : make_call(builder, *operation.builtin, 1,
                                                     leads ? Expressions{large} : Expressions{});
  builder.declare(size.text, model::Value::integer(kTrialSize));
  program.operand_extent = extent_of(builder.peek(store).value_or(model::Value()), kind);
  if (const auto value = builder.peek(result)) {
    program.result = basic_role(operation.op ? operation.op->result : operation.builtin->result);
    if (program.result == Role::any) program.result = role_of(*value);
    program.result_extent = extent_of(*value, program.result);
  }
  program.text = builder.finish(folded(builder, result));
  return program;
}

int64_t cap_of(Role role) {
  if (role == Role::list) return model::kMaxCollection;
  return role == Role::number ? model::kMaxIntegerDigits : model::kMaxTextLength;
}

// The kind of value that makes a program costly: list, number or text.
Role weight_of(const LargeProgram& program) {
  const bool grows = program.result_extent >= kTrialSize;
  for (const Role role : {Role::list, Role::number}) {
    if (program.operand == role || (grows && program.result == role)) return role;
  }
  return Role::text;
}

// How many plain operations on long texts it costs. One that compiles a long pattern would take the
// time of dozens, so it is drawn that much less often.
size_t costliness_of(const LargeProgram& program) {
  constexpr size_t kSize = 1'024, kPlainCost = 400;
  return 1 + model::opinion_of(program.at_size(kSize).text, kOrdinaryBudget).cost / kPlainCost;
}

Expression at_some_size(Builder& builder, Role kind, size_t least, size_t most) {
  Random& random = builder.random;
  while (true) {
    const LargeProgram program = large_program(builder, any_operation(builder));
    if (weight_of(program) != kind) continue;
    if (kind == Role::text && !random.one_in(costliness_of(program))) continue;
    // Just past small-buffer thresholds; or where quadratic time is seconds and linear time is not.
    return program.at_size(random.one_in(4) ? rung(random, 16, least) : rung(random, least, most));
  }
}

// A value at a cap takes a host seconds, so the aim is taken at trial size: most programs here make
// a result that outgrows its operand, which is where a host must check the cap.
Expression at_cap(Builder& builder, Role kind) {
  Random& random = builder.random;
  while (true) {
    const Operation operation = any_operation(builder);
    LargeProgram program;
    for (int tries = 0; tries < 32; ++tries) {
      program = large_program(builder, operation);
      const bool outgrows =
          program.operand_extent <= kTrialSize && program.result_extent > kTrialSize;
      if (outgrows && (program.result == kind || kind == Role::text) && weight_of(program) == kind)
        return program.at_size(cap_of(kind));
    }
    if (weight_of(program) == kind && random.one_in(program.result_extent == kTrialSize ? 4 : 16)) {
      return program.at_size(cap_of(kind) + random.between(0, 1));
    }
  }
}

// The kinds are families apart because a long list costs a host a hundred times what a long text
// does.
Expression long_texts_family(Builder& builder) {
  return at_some_size(builder, Role::text, 32'768, builder.random.one_in(12) ? 1'048'576 : 65'536);
}
const Registered<Family> kLongTextsFamily({"long-texts", 5, long_texts_family, "", kSizeBudget});

// An ordinary call with its texts repeated. They stay what their slots want, such as references,
// paths and encodings, and still match each other.
Expression long_arguments_family(Builder& builder) {
  Random& random = builder.random;
  builder.style.misfits = builder.style.failures = builder.style.writes = builder.style.pipes = 0;
  builder.style.alphabet = {builder.style.alphabet.front()};
  const Expression size = define_size(builder, rung(random, 4'096, 32'768));
  while (true) {
    const model::Builtin& builtin = *random.pick(builder.vocabulary.builtins_taking(Role::text));
    const std::vector<Role> roles = choose_roles(random, builtin);
    // The more texts, the more ways for their lengths to multiply.
    if (!random.percent(10 * roles.size() * roles.size())) continue;
    Expressions arguments = make_arguments(builder, roles, 1);
    for (size_t at = 0; at < roles.size(); ++at) {
      if (basic_role(roles[at]) != Role::text || roles[at] == Role::flags ||
          random.percent(roles[at] == Role::pattern ? 97 : 20))
        continue;
      arguments[at] = call("REPEAT", {arguments[at], size});
      if (random.one_in(4))
        arguments[at] = binary(model::Op::concatenate, arguments[at], text_literal("b"));
    }
    return folded(builder, call(builtin.name, arguments));
  }
}
const Registered<Family> kLongArgumentsFamily({"long-arguments", 3, long_arguments_family, "",
                                               kLadderBudget});

Expression long_numbers_family(Builder& builder) {
  const size_t most = longest_number(builder);
  return at_some_size(builder, Role::number, std::min<size_t>(2'048, most / 4),
                      builder.random.one_in(4) ? most : std::min<size_t>(most, 16'384));
}
const Registered<Family> kLongNumbersFamily({"long-numbers", 3, long_numbers_family, "",
                                             kLadderBudget});

// Something cheap for each element, which may cost a host the whole collection each time.
Expression long_walk(Builder& builder) {
  Random& random = builder.random;
  builder.style.misfits = builder.style.failures = builder.style.writes = 0;
  const Expression size = define_size(builder, rung(random, 1'024, 8'192));
  const Expression source = large_value(builder, Role::list, size);
  const Expression all = builder.define(random.one_in(2) ? add_steps(builder, source, 1) : source);
  const Expression key{"_K"};
  builder.offer(key);
  const auto body = random.pick<Expression>(
      {indexed(all, key), assignment(indexed(all, key), {"0"}),
       assignment(indexed({"GROWN"}, key), {"_"}),
       make_call(builder, *random.pick(builder.vocabulary.builtins_taking(Role::any)), 1, {all})});
  return call("COUNT", {call("MAP", {all, body})});
}

Expression long_lists_family(Builder& builder) {
  if (builder.random.one_in(4)) return long_walk(builder);
  return at_some_size(builder, Role::list, 512, builder.random.one_in(8) ? 32'768 : 2'048);
}
const Registered<Family> kLongListsFamily({"long-lists", 3, long_lists_family, "", kSizeBudget});

Expression text_cap_family(Builder& builder) { return at_cap(builder, Role::text); }
const Registered<Family> kTextCapFamily({"text-cap", 2, text_cap_family, "", kCapBudget});

Expression number_cap_family(Builder& builder) { return at_cap(builder, Role::number); }
const Registered<Family> kNumberCapFamily({"number-cap", 7, number_cap_family, "", kCapBudget});

Expression list_cap_family(Builder& builder) { return at_cap(builder, Role::list); }
const Registered<Family> kListCapFamily({"list-cap", 1, list_cap_family, "", kListCapBudget});

}  // namespace
}  // namespace selfuzz::gen
