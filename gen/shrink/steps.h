// The steps of each pass, and the edits that they are made of. Spans are the subject's.
#pragma once

#include <optional>

#include "gen/expression.h"
#include "gen/shrink/shrinker.h"

namespace selfuzz::gen::shrink {

using Steps = std::vector<Step>;

Steps structure_steps(const Subject& subject);
Steps face_steps(const Subject& subject);
Steps detail_steps(const Subject& subject);
Steps text_steps(const Subject& subject);
Steps byte_steps(const Subject& subject);
Steps synonym_steps(const Subject& subject);

// These take the whole program, and give its spans.
Steps size_steps(const Shrinker& shrinker, bool exact);
Steps unit_steps(const Shrinker& shrinker);
// Each step again with a run one or two units longer, to make up for the depth that it removes.
Steps compensated(const Shrinker& shrinker, const Steps& steps);

// The sites that can be edited; of a large program, the largest few hundred.
std::vector<const Site*> editable_sites(const Subject& subject);

// Adds parentheses where the slot needs them.
Splice replace(const Subject& subject, const Site& site, const Expression& replacement);
// Puts a descendant in a site's place, within `before` and `after`, which must make a primary.
Step hoist(const Subject& subject, const Site& site, const Site& descendant,
           std::string_view before = "", std::string_view after = "");
Expression expression_of(const Subject& subject, const Site& site);
// A text literal, raw where that saves escapes.
std::string spelled(std::string_view text);
// The site's value, written out.
std::optional<Expression> literal_of(const Site& site);

// A builtin's name or an operator's spelling. Empty for other nodes.
std::string_view construct_of(const model::Node& node);

struct Synonym {
  std::string_view construct;
  Step step;
};
// Every other builtin or operator in place of all uses of this site's, and each builtin of the same
// section with one argument fewer or more.
std::vector<Synonym> synonyms_of(const Subject& subject, const Site& site);

// Ranges of [0, count) to delete: halves, then quarters, and so on down to single items.
std::vector<model::Span> ranges_to_delete(size_t count);
// Where each character starts, and the end.
std::vector<uint32_t> character_starts(std::string_view text);

}  // namespace selfuzz::gen::shrink
