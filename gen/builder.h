#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "decimal/random.h"
#include "gen/expression.h"
#include "gen/style.h"
#include "gen/vocabulary.h"
#include "model/session.h"

namespace selfuzz::gen {

// An expression whose value is known.
struct Place {
  Expression expression;
  model::Value value;
};

// One program in the making. The model runs it as it grows, so that later parts can be aimed at
// what earlier parts really hold.
class Builder {
 public:
  Builder(Random& source, const Vocabulary& words)
      : random(source), vocabulary(words), style(source) {}

  Random& random;
  const Vocabulary& vocabulary;
  Style style;

  // The value here and now, or nothing if that fails or is costly.
  std::optional<model::Value> peek(const Expression& expression);

  // Adds a statement. The model runs `stand_in`, a small likeness of it, in its place.
  void add_statement(const Expression& statement, const Expression& stand_in);
  void add_statement(const Expression& statement) { add_statement(statement, statement); }
  // Stores a value in a new variable, and returns that.
  Expression define(const Expression& value);
  // Takes note of a variable that the program already has.
  void declare(const std::string& name, const model::Value& value);
  Expression unused_name();
  // The statements, then the result.
  std::string draft(const Expression& result) const;
  // The same, and leaves no statements behind.
  std::string finish(const Expression& result);

  // Has one of the next operands that it fits be this expression. That is how families cross.
  void offer(const Expression& expression);
  // Sometimes passes, so that an offer lands in any slot and not only the first.
  std::optional<Expression> take_offer(model::Role role);
  // The oldest offer, whatever it holds.
  std::optional<Expression> take_offer();

  // A binder or variable, or a path into one, that holds a value for the role. Binders come first.
  std::optional<Place> place(model::Role role);
  std::optional<Place> place_under(const Place& root, model::Role role);
  // A path down to a number or a text, if a few tries find one.
  std::optional<Place> scalar_under(const Place& root);
  // The key in another case, or one that the program's data has at some other level.
  std::string stray_key(const model::Value& root, std::string key);
  std::optional<Place> any_variable();
  bool in_body() const { return !binders_.empty(); }
  const std::vector<Place>& binders() const { return binders_; }

  // Binds names to sample elements while a body is written.
  class Scope {
   public:
    explicit Scope(Builder& builder) : builder_(builder), outer_(builder.binders_.size()) {}
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    void bind(std::string_view name, const model::Value& value);

   private:
    Builder& builder_;
    size_t outer_;
    std::vector<std::pair<std::string, model::Value>> shadowed_;
  };

 private:
  model::Session session_;
  Expressions statements_;
  std::vector<std::string> variables_;
  std::vector<Place> binders_;
  std::vector<Place> offers_;
  size_t names_used_ = 0;
};

}  // namespace selfuzz::gen
