#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gen/builder.h"
#include "model/directives.h"
#include "model/syntax.h"

namespace selfuzz::gen {

// A subexpression that can be replaced.
struct Site {
  const model::Node* node;
  // The nearest site around it, as an index; a root names itself.
  size_t parent;
  // The loosest level that can stand there without parentheses.
  int level;
  bool evaluated = false;
  // What it yielded last, if anything.
  std::optional<model::Value> value;
};

// The text on either side of a slot.
struct Wrapper {
  std::string before;
  std::string after;

  size_t size() const { return before.size() + after.size(); }
  std::string around(std::string_view inner, size_t times = 1) const {
    return repeated(before, times).append(inner) + repeated(after, times);
  }
};

// Whether a node only collects its operands into a list or record.
bool is_data(const model::Node& node);

// A program that has been parsed and run, so that an edit can be aimed at what happens in it.
class Specimen {
 public:
  // Takes any bytes.
  explicit Specimen(std::string_view program);
  Specimen(const Specimen&) = delete;
  Specimen& operator=(const Specimen&) = delete;

  const model::Directives& directives() const { return directives_; }
  const std::string& source() const { return directives_.source; }
  // The root first. Empty if the program does not parse.
  const std::vector<Site>& sites() const { return sites_; }

  // A site, most likely one that was evaluated. There must be one.
  const Site& pick(Random& random) const;
  // One that the test accepts, or null.
  const Site* pick(Random& random, bool (*wanted)(const Site&)) const;
  Expression expression_at(const Site& site) const;

  const Site& parent_of(const Site& site) const { return sites_[site.parent]; }
  // The site of the last statement.
  const Site& result() const;
  // What the program has between a site and one around it.
  Wrapper between(const Site& inner, const Site& outer) const;

  // Tells a builder the program's variables, and the binders in force at a site.
  void introduce(Builder& builder, Builder::Scope& scope, const Site& site) const;

  // The program with a site replaced, after the builder's statements.
  std::string replace(Builder& builder, const Site& site, const Expression& replacement) const;
  // The same directives, with other source.
  std::string with_source(std::string source) const;

 private:
  void add_sites(const model::Node& node, size_t parent, int level, bool is_target);

  model::Directives directives_;
  model::Node tree_;
  std::vector<Site> sites_;
  model::Session session_;
};

}  // namespace selfuzz::gen
