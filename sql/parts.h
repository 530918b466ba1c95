// The smaller programs in which a program's fault may already show.
#pragma once

#include <string>
#include <vector>

#include "model/syntax.h"

namespace selfuzz::sql {

// Earliest evaluated first. For a program with helpers or named row binders, the same without them.
// For an expression, its operands. For a pipeline: all but the last step, that step's expressions,
// and the pipeline less one other step. Taking parts of parts ends.
std::vector<std::string> parts_of(const model::Node& program, bool stock);

// Whether its one part is the same program, spelled more plainly.
bool has_plainer_spelling(const model::Node& program);

// The node that is at fault when no part is: the operation itself, the last step, or the expression
// of a last step that does nothing but show it.
const model::Node& focus_of(const model::Node& program);

}  // namespace selfuzz::sql
