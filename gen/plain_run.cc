#include "gen/plain_run.h"

#include <algorithm>

#include "gen/calls.h"
#include "gen/data.h"
#include "gen/expressions.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;

struct PlainStep {
  std::string_view name;
  // Without the list.
  std::vector<Role> roles;
  Expressions arguments;
};

class PlainSteps {
 public:
  PlainSteps(Builder& builder, const model::Value& rows)
      : builder_(builder), random_(builder.random) {
    const model::Value row = rows.size() > 0 ? rows.child(0) : rows;
    for (size_t at = 0; at < row.size(); ++at) fields_.push_back(text_literal(row.key(at)));
    if (!fields_.empty()) std::swap(fields_.front(), fields_[random_.below(fields_.size())]);
  }

  PlainStep step(bool is_filter) {
    const auto is_plain = [](Role role) { return role != Role::binder && role != Role::list; };
    while (true) {
      const model::Builtin& builtin =
          is_filter ? *model::find_builtin("FILTER") : *random_.pick(builder_.vocabulary.steps());
      PlainStep step{builtin.name, choose_roles(random_, builtin)};
      step.roles.erase(step.roles.begin());
      if (!std::ranges::all_of(step.roles, is_plain)) continue;
      for (const Role role : step.roles) step.arguments.push_back(argument(role));
      return step;
    }
  }

  Expression twisted(const Expression& plain, Role role, const Place& source) {
    const Expression failure{
        is_body(role) ? random_.pick({"U", "1 / (_K - 1)", "1 / (_K - 2)"}) : "U",
        kAssignmentLevel};
    switch (random_.below(8)) {
      case 0:
        return failure;
      case 1:
        return sequence({failure, plain});
      case 2:
      case 3:
      case 4:
        return sequence({make_write_under(builder_, source), plain});
      case 5:
        return comma_list(
            {role == Role::key && !fields_.empty() ? fields_.back() : argument(role), plain});
      case 6:
        return disguised(builder_, plain);
      default:
        return odd_value(builder_);
    }
  }

 private:
  Expression argument(Role role) {
    // Mostly the same one, so that the steps bear on each other.
    const Expression field = fields_.empty()     ? text_literal("p")
                             : random_.one_in(2) ? fields_.front()
                                                 : random_.pick(fields_);
    const Expression read =
        fields_.empty() || random_.one_in(7) ? Expression{"_"} : indexed({"_"}, field);
    switch (role) {
      case Role::key:
        return field;
      case Role::count:
        return {random_.pick({"1", "2", "9"})};
      case Role::direction:
        return text_literal("DESC");
      case Role::predicate:
        if (random_.one_in(4)) return {random_.pick({"TRUE", "FALSE", "_K == 1"})};
        return random_.one_in(4)
                   ? read
                   : binary(random_.one_in(2) ? Op::equal : Op::greater_equal, read, {"1"});
      default:
        if (random_.one_in(3)) return {random_.pick({"_", "_", "_K", "1"})};
        return random_.one_in(4) ? call("RECORD", {field, read}) : read;
    }
  }

  Builder& builder_;
  Random& random_;
  Expressions fields_;
};

}  // namespace

Expression plain_run(Builder& builder, const Place& source, Expression rows) {
  Random& random = builder.random;
  PlainSteps plain(builder, builder.peek(rows).value_or(model::Value()));
  std::vector<PlainStep> steps(random.between(2, 3));
  for (size_t at = 0; at < steps.size(); ++at) {
    // Optimisers move a filter up, and merge a step with its like.
    steps[at] =
        at > 0 && random.one_in(10) ? steps[at - 1] : plain.step(random.percent(at == 1 ? 50 : 15));
  }
  // A step that renumbers lets a host reorder those before it.
  if (steps.size() == 2 && random.one_in(2)) steps.push_back({"TAKE", {Role::count}, {{"9"}}});
  for (int twists = random.pick({0, 1, 1, 1, 1, 2}); twists > 0; --twists) {
    PlainStep& step = steps[random.below(2)];
    if (step.arguments.empty()) continue;
    const size_t slot = random.below(step.arguments.size());
    step.arguments[slot] = plain.twisted(step.arguments[slot], step.roles[slot], source);
  }
  for (PlainStep& step : steps) {
    step.arguments.insert(step.arguments.begin(), rows);
    rows = piped(step.name, step.arguments);
  }
  return rows;
}

}  // namespace selfuzz::gen
