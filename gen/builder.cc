#include "gen/builder.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "model/text.h"

namespace selfuzz::gen {
namespace {

// Ample for the small data that programs are aimed with.
constexpr uint64_t kPeekBudget = 3'000;

}  // namespace

std::optional<model::Value> Builder::peek(const Expression& expression) {
  return session_.run(expression.text, kPeekBudget).value;
}

void Builder::add_statement(const Expression& statement, const Expression& stand_in) {
  statements_.push_back(statement);
  peek(stand_in);
}

Expression Builder::unused_name() {
  while (true) {
    const size_t number = names_used_++;
    std::string name = number < 13 ? std::string(1, 'A' + number) : "V" + std::to_string(number);
    if (std::ranges::find(variables_, name) != variables_.end()) continue;
    variables_.push_back(name);
    return {name};
  }
}

Expression Builder::define(const Expression& value) {
  Expression name = unused_name();
  add_statement(assignment(name, value));
  return name;
}

void Builder::declare(const std::string& name, const model::Value& value) {
  if (std::ranges::find(variables_, name) == variables_.end()) variables_.push_back(name);
  session_.set(name, value);
}

std::string Builder::draft(const Expression& result) const {
  Expressions all = statements_;
  all.push_back(result);
  return sequence(all).text;
}

std::string Builder::finish(const Expression& result) {
  std::string program = draft(result);
  statements_.clear();
  return program;
}

void Builder::offer(const Expression& expression) {
  offers_.push_back({expression, peek(expression).value_or(model::Value())});
}

std::optional<Expression> Builder::take_offer(model::Role role) {
  const auto fitting =
      std::ranges::find_if(offers_, [&](const Place& offer) { return fits(role, offer.value); });
  if (fitting == offers_.end() || random.one_in(4)) return std::nullopt;
  std::iter_swap(fitting, offers_.begin());
  return take_offer();
}

std::optional<Expression> Builder::take_offer() {
  if (offers_.empty()) return std::nullopt;
  Expression oldest = std::move(offers_.front().expression);
  offers_.erase(offers_.begin());
  return oldest;
}

std::optional<Place> Builder::any_variable() {
  if (variables_.empty()) return std::nullopt;
  const std::string& name = random.pick(variables_);
  const model::Value* value = session_.variables().find(name);
  if (value == nullptr) return std::nullopt;
  return Place{{name}, *value};
}

std::string Builder::stray_key(const model::Value& root, std::string key) {
  if (!key.empty() && random.one_in(4)) {
    char& letter = key[random.below(key.size())];
    if (std::isalpha(static_cast<uint8_t>(letter)) != 0) letter ^= 'a' ^ 'A';
    return key;
  }
  if (random.one_in(4)) return std::string(random.pick(style.fields));
  const auto variable = random.one_in(3) ? any_variable() : std::nullopt;
  for (model::Value holder = variable ? variable->value : root; holder.size() > 0;) {
    const size_t child = random.below(holder.size());
    key = holder.key(child);
    if (random.one_in(3)) break;
    holder = holder.child(child);
  }
  return key;
}

std::optional<Place> Builder::place_under(const Place& root, model::Role role) {
  Place here = root;
  for (int depth = 0; depth < 4; ++depth) {
    const bool is_leaf = here.value.size() == 0;
    if (fits(role, here.value) && (is_leaf || random.percent(role == model::Role::list ? 80
                                                             : depth == 0              ? 20
                                                                                       : 45))) {
      return here;
    }
    if (is_leaf) break;
    const size_t child = random.below(here.value.size());
    std::string key(here.value.key(child));
    if (random.percent(style.near_misses)) key = stray_key(root.value, std::move(key));
    // Optimisers mostly know only keys that are written as text.
    here = {indexed(here.expression, random.one_in(2) ? text_literal(key) : key_literal(key)),
            here.value.child(child)};
  }
  return std::nullopt;
}

std::optional<Place> Builder::scalar_under(const Place& root) {
  for (int tries = 0; tries < 3; ++tries) {
    if (auto found = place_under(root, model::Role::text)) return found;
  }
  return std::nullopt;
}

std::optional<Place> Builder::place(model::Role role) {
  for (int attempt = 0; attempt < 4; ++attempt) {
    std::optional<Place> root;
    if (in_body() && random.percent(85)) {
      root = random.pick(binders_);
      if (root->expression.text == "_K" && random.percent(70)) root = binders_.back();
    } else {
      root = any_variable();
    }
    if (!root) continue;
    if (auto found = place_under(*root, role)) return found;
  }
  return std::nullopt;
}

void Builder::Scope::bind(std::string_view name, const model::Value& value) {
  std::string canonical = model::ascii_upper(name);
  if (const model::Value* outer = builder_.session_.variables().find(canonical)) {
    shadowed_.emplace_back(canonical, *outer);
  }
  builder_.session_.set(canonical, value);
  builder_.binders_.push_back({{std::string(name)}, value});
}

Builder::Scope::~Scope() {
  builder_.binders_.resize(outer_);
  for (const auto& [name, value] : std::views::reverse(shadowed_)) {
    builder_.session_.set(name, value);
  }
}

}  // namespace selfuzz::gen
