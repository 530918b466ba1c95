#include "gen/calls.h"

#include <optional>

#include "gen/data.h"
#include "gen/expressions.h"
#include "gen/patterns.h"
#include "gen/scalars.h"

namespace selfuzz::gen {
namespace {

using model::Op;
using model::Role;
using model::Value;

// One element, as a binder would hold it.
Place sample_element(Random& random, const Value& list) {
  if (list.size() == 0) return {text_literal("1"), list};
  const size_t at = random.below(list.size());
  return {{std::string(list.key(at))}, list.child(at)};
}

class ArgumentWriter {
 public:
  ArgumentWriter(Builder& builder, int depth) : builder_(builder), depth_(depth) {}

  void add(Role role, const std::optional<Expression>& given) {
    arguments_.push_back(given ? *given : write(role));
    if (role == Role::list && (lists_.empty() || arguments_.size() == 2)) {
      lists_.push_back(arguments_.size() == 1 ? first() : peek_last());
    }
  }
  const Expressions& arguments() const { return arguments_; }

 private:
  Value peek_last() { return builder_.peek(arguments_.back()).value_or(Value::list()); }

  const Value& first() {
    if (!first_) {
      first_ = arguments_.empty() ? Value() : builder_.peek(arguments_.front()).value_or(Value());
    }
    return *first_;
  }

  Expression write(Role role) {
    Random& random = builder_.random;
    if (role == Role::binder) return write_binder();
    if (is_body(role))
      return lists_.size() == 2 ? after_some_write(write_join_predicate()) : write_body(role);
    if (role == basic_role(role) && role != Role::text) return make(builder_, role, depth_ - 1);
    if (auto offered = builder_.take_offer(role)) return *offered;
    const Style& style = builder_.style;
    const size_t unaimed = style.failures + style.misfits + style.writes + (depth_ > 1 ? 20 : 0);
    if (random.percent(unaimed + (builder_.in_body() ? 25 : 0))) {
      return make(builder_, role, depth_ - 1);
    }
    const Expression aimed = write_aimed(role);
    // A list stands for its first scalar, which a host that reads the syntax may forget.
    if (random.one_in(25)) return comma_list({aimed, write_aimed(role)});
    return random.percent(style.disguises) ? disguised(builder_, aimed) : aimed;
  }

  Expression write_aimed(Role role) {
    switch (role) {
      case Role::count:
        return count_near(builder_,
                          std::max(first().size(), characters_of(first().scalar()).size()));
      case Role::key:
        return write_key();
      case Role::path:
        return write_path();
      case Role::hex:
        return hex_argument(builder_);
      case Role::base64:
        return base64_argument(builder_);
      case Role::code_point:
        return code_point_argument(builder_);
      case Role::byte_list:
        return byte_list_argument(builder_);
      case Role::pattern:
        pattern_ = some_pattern(builder_, builder_.random.below(2));
        return pattern_literal(pattern_->text);
      case Role::replacement:
        return replacement_argument(builder_);
      case Role::flags:
        return flags_argument(builder_);
      case Role::direction:
        return direction_argument(builder_);
      default:
        return write_text();
    }
  }

  Expression write_text() {
    if (pattern_) return text_literal(subject_for(builder_, *pattern_));
    if (first().kind() == model::Kind::text && builder_.random.percent(70)) {
      return text_literal(related_text(builder_, first().scalar()));
    }
    return make(builder_, Role::text, depth_ - 1);
  }

  // A key of the first argument or, where that is a table, of its rows.
  Expression write_key() {
    Random& random = builder_.random;
    Value holder = first();
    if (!lists_.empty() && holder.size() > 0 && holder.child(0).size() > 0) {
      holder = holder.child(random.below(holder.size()));
    }
    if (holder.size() == 0 || random.one_in(5))
      return text_literal(random.pick(builder_.style.fields));
    const std::string_view key = holder.key(random.below(holder.size()));
    if (random.one_in(6)) return near_twin(builder_, Value::text(std::string(key)));
    return key_literal(key);
  }

  Expression write_path() {
    Random& random = builder_.random;
    std::string path;
    for (Value here = first(); here.size() > 0 && random.percent(85);) {
      const size_t child = random.below(here.size());
      path.append(path.empty() ? "" : ".").append(here.key(child));
      here = here.child(child);
    }
    return text_literal(random.one_in(3) ? edited_text(random, path, random.pick({".", ".z", "0"}))
                                         : path);
  }

  Expression write_binder() {
    Random& random = builder_.random;
    const auto& names = builder_.style.binders;
    // In order, the names differ; at random, they may clash.
    const size_t turn = binder_names_.size() + builder_.binders().size() / 2;
    binder_names_.push_back(random.percent(75) ? names[turn % names.size()] : random.pick(names));
    if (random.percent(builder_.style.misfits)) {
      return random.one_in(2) ? grouped({std::string(binder_names_.back())}) : odd_value(builder_);
    }
    return {std::string(binder_names_.back())};
  }

  Expression write_body(Role role) {
    const Value list = lists_.empty() ? first() : lists_.front();
    Place element = sample_element(builder_.random, list);
    // A second body sees a whole group.
    if (bodies_++ > 0) {
      Value group = Value::list();
      group.append(element.value);
      element.value = group;
    }
    Builder::Scope scope(builder_);
    scope.bind("_K", Value::text(list.size() == 0 ? "1" : element.expression.text));
    scope.bind(binder_names_.empty() ? "_" : binder_names_.front(), element.value);
    return make_body(builder_, role, depth_ - 1);
  }

  Expression after_some_write(const Expression& predicate) {
    const auto write =
        builder_.random.percent(builder_.style.writes) ? make_write(builder_) : std::nullopt;
    return write ? sequence({*write, predicate}) : predicate;
  }

  Expression write_join_predicate() {
    Random& random = builder_.random;
    if (random.percent(builder_.style.stock_bodies))
      return random.one_in(2) ? Expression{"TRUE"} : binary(Op::equal, {"_1"}, {"_2"});
    Builder::Scope scope(builder_);
    Expressions keys;
    bool numeric = true;
    for (size_t side = 0; side < 2; ++side) {
      std::string name = side == 0 ? "_1" : "_2";
      if (binder_names_.size() == 2 && random.percent(90)) {
        name = binder_names_[side];
      } else if (arguments_[side].text.size() == 1 && random.one_in(4)) {
        name = arguments_[side].text;
      }
      scope.bind(name, sample_element(random, lists_[side]).value);
      const Place element = builder_.binders().back();
      auto key = builder_.scalar_under(element);
      numeric = numeric && key && role_of(key->value) == Role::number;
      keys.push_back(key.value_or(element).expression);
    }
    if (random.one_in(7))
      return random.one_in(2) ? Expression{"TRUE"} : make(builder_, Role::boolean, 1);
    if (random.one_in(10)) keys[random.below(2)] = make(builder_, Role::number, 1);
    if (random.one_in(5)) std::swap(keys[0], keys[1]);
    const Op op = random.percent(numeric ? 75 : 10) ? Op::equal : Op::text_equal;
    const Expression match = binary(op, keys[0], keys[1]);
    if (!random.one_in(8)) return match;
    return binary(Op::logical_and, match, make_body(builder_, Role::predicate, 0));
  }

  Builder& builder_;
  int depth_;
  Expressions arguments_;
  std::optional<Value> first_;
  std::vector<Value> lists_;
  std::vector<std::string_view> binder_names_;
  std::optional<Pattern> pattern_;
  int bodies_ = 0;
};

}  // namespace

std::vector<Role> choose_roles(Random& random, const model::Builtin& builtin) {
  // Forms are listed from the plainest, which optimisers know best.
  const size_t count = builtin.forms.size();
  const model::Form& form = builtin.forms[random.below(random.one_in(3) ? 1 : count)];
  std::vector<Role> roles = form.parameters;
  if (form.repeated.empty()) return roles;
  for (int groups = random.pick({0, 1, 1, 1, 2, 3}); groups > 0; --groups) {
    roles.insert(roles.begin() + form.repeat_at, form.repeated.begin(), form.repeated.end());
  }
  return roles;
}

Expression styled_call(Builder& builder, std::string_view name, const Expressions& arguments) {
  const bool pipe = !arguments.empty() && builder.random.percent(builder.style.pipes) &&
                    builder.vocabulary.has(".>");
  if (!pipe) return call(name, arguments);
  const model::Builtin* builtin = model::find_builtin(name);
  if (builtin->binds || !builder.random.one_in(6)) return piped(name, arguments);
  // Any argument may be the subject, and any number of slots its placeholder.
  const size_t subject = builder.random.below(arguments.size());
  Expressions with_placeholders = {arguments[subject]};
  for (size_t at = 0; at < arguments.size(); ++at) {
    const bool placeholder = at == subject || builder.random.one_in(3);
    with_placeholders.push_back(placeholder ? Expression{"_"} : arguments[at]);
  }
  return piped(name, with_placeholders);
}

Expressions make_arguments(Builder& builder, const std::vector<Role>& roles, int depth,
                           const Expressions& leading) {
  ArgumentWriter writer(builder, depth);
  for (size_t at = 0; at < roles.size(); ++at)
    writer.add(roles[at], at < leading.size() ? std::optional(leading[at]) : std::nullopt);
  return writer.arguments();
}

Expression make_call(Builder& builder, const model::Builtin& builtin, int depth,
                     const Expressions& leading) {
  std::vector<Role> roles;
  do {
    roles = choose_roles(builder.random, builtin);
  } while (roles.size() < leading.size());
  return styled_call(builder, builtin.name, make_arguments(builder, roles, depth, leading));
}

Expression make_consumer(Builder& builder, const Expression& operand, int depth) {
  Random& random = builder.random;
  Role role = role_of(builder.peek(operand).value_or(Value()));
  if (random.one_in(5)) role = Role::any;
  const auto& takers =
      random.one_in(12) ? builder.vocabulary.builtins() : builder.vocabulary.builtins_taking(role);
  return make_call(builder, *random.pick(takers), depth, {operand});
}

}  // namespace selfuzz::gen
