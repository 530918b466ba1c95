// A program taken apart for shrinking: its nodes in one list, with what the model saw them yield.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/directives.h"
#include "model/roles.h"
#include "model/syntax.h"
#include "model/value.h"

namespace selfuzz::gen::shrink {

struct Site {
  const model::Node* node = nullptr;
  // Offsets into the whole program, directives included.
  model::Span span;
  // Indexes of sites. A site's descendants follow it, up to `end`.
  std::optional<size_t> parent;
  std::vector<size_t> children;
  size_t end = 0;
  size_t height = 1;
  // What a builtin takes this argument for.
  model::Role role = model::Role::any;
  // The first value that it yielded. Without its children if it has too many to write out.
  std::optional<model::Value> value;
  bool value_is_whole = false;
  // Over all its evaluations.
  size_t longest_scalar = 0;
  size_t most_children = 0;
  bool failed = false;

  // A piece of an interpolated literal has no text of its own to edit.
  bool editable = true;
};

class Subject {
 public:
  explicit Subject(std::string program);
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;

  const std::string& program() const { return program_; }
  const model::Directives& directives() const { return directives_; }
  // The setup and the source, if any; both are SEL.
  const std::vector<model::Span>& parts() const { return parts_; }
  // Whether every part parses. Sites come from the parts that do.
  bool parses() const { return trees_.size() == parts_.size(); }
  // Parents before their children; the setup before the source.
  const std::vector<Site>& sites() const { return sites_; }
  std::string_view text(const Site& site) const { return site.span.in(program_); }
  uint64_t cost() const { return cost_; }

 private:
  size_t add_sites(const model::Node& node, uint32_t offset, std::optional<size_t> parent);
  void evaluate();

  std::string program_;
  model::Directives directives_;
  std::vector<model::Span> parts_;
  std::deque<model::Node> trees_;
  std::vector<Site> sites_;
  uint64_t cost_ = 0;
};

// As model::parse, but a literal pattern that is refused at compile time does not stop it.
std::optional<model::Node> tree_of(std::string_view source);

// Where the setup and the source lie in a program.
std::vector<model::Span> parts_of(std::string_view program, const model::Directives& directives);

}  // namespace selfuzz::gen::shrink
